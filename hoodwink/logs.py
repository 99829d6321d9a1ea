"""Structured logs that hold no token, phone number or answer."""

import json
import logging
import re
import sys
import traceback
from collections.abc import Sequence
from datetime import UTC, datetime

STANDARD_FIELDS = {*logging.makeLogRecord({}).__dict__, "message", "asctime"}
PHONE_NUMBER = re.compile(r"(?:\+|%2B)\d{7,15}")
URL_PASSWORD = re.compile(r"(?<=://)[^/\s]*@")
# A password may be in a URL's query, and one with a slash in it is quoted back as a bad port.
STORE_PASSWORD = re.compile(r"(?<=password=)[^&\s]+|(?<=integer value as )'.*'")
# These libraries log URLs, request bodies and job arguments.
TALKATIVE = (
    "httpx",
    "httpcore",
    "telegram",
    "twilio",
    "urllib3",
    "rq",
    "aiohttp.access",
    "PIL",
    "filelock",
    "redis",
)


def redact(text: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "[secret]").replace(secret.replace(":", "%3A"), "[secret]")
    return STORE_PASSWORD.sub("[secret]", URL_PASSWORD.sub("", PHONE_NUMBER.sub("[number]", text)))


def one_line(text: str, secrets: Sequence[str] = ()) -> str:
    """Fit for the operator's terminal, and so for a bug report."""
    return " ".join(redact(text, secrets).split())


class Formatter(logging.Formatter):
    """A JSON object a line, or for a terminal the same fields as text."""

    def __init__(self, role: str, secrets: list[str], *, for_terminal: bool) -> None:
        super().__init__()
        self.role, self.secrets, self.for_terminal = role, secrets, for_terminal

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        head = {
            "time": time,
            "level": record.levelname.lower(),
            "role": self.role,
            "event": record.getMessage(),
        }
        fields = {name: value for name, value in record.__dict__.items() if name not in STANDARD_FIELDS}
        if record.exc_info and record.exc_info[0]:
            # An exception's message may quote an answer, so only its type and its way here are kept.
            frames = traceback.extract_tb(record.exc_info[2])[-6:]
            fields |= {
                "error": record.exc_info[0].__name__,
                "at": [f"{f.filename}:{f.lineno}" for f in frames],
            }
        if self.for_terminal:
            line = " ".join([time[11:19], *list(head.values())[1:], *(f"{k}={v}" for k, v in fields.items())])
        else:
            line = json.dumps(head | fields, default=str, ensure_ascii=False)
        return redact(line, self.secrets)


def set_up_logs(role: str, level: str, secrets: list[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(role, secrets, for_terminal=sys.stderr.isatty()))
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    for name in TALKATIVE:
        logging.getLogger(name).setLevel(logging.CRITICAL)
