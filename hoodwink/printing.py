"""Makes a message fit for the operator's terminal, and so for a bug report."""

import re
from collections.abc import Sequence

from hoodwink.logs import redact

# A password may be in a URL's query, and one with a slash in it is quoted back as a bad port.
STORE_PASSWORD = re.compile(r"(?<=password=)[^&\s]+|(?<=integer value as )'.*'")


def one_line(text: str, secrets: Sequence[str] = ()) -> str:
    return " ".join(STORE_PASSWORD.sub("[secret]", redact(text, list(secrets))).split())
