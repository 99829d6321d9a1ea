"""The requests that Twilio makes to a service, and their signature."""

import hmac
from base64 import b64encode
from dataclasses import dataclass
from urllib.parse import parse_qs, urldefrag


@dataclass(eq=False)
class SignedRequest:
    """An inbound text or a status callback. `status` is the service's answer once it is posted."""

    url: str
    form: dict[str, str]
    headers: dict[str, str]
    retries: int
    retry_on: list[str]
    # Zero when the service could not be reached.
    status: int | None = None


def sign(url: str, form: dict[str, str], auth_token: str) -> SignedRequest:
    """A fragment such as `#rc=3&rp=all` sets the retries, and is neither signed nor sent."""
    address, fragment = urldefrag(url)
    signed = address + "".join(name + form[name] for name in sorted(form))
    signature = b64encode(hmac.digest(auth_token.encode(), signed.encode(), "sha1")).decode()
    overrides = {name: values[0] for name, values in parse_qs(fragment).items()}
    # By default Twilio tries once more, and only if it could not connect.
    retries, retry_on = min(int(overrides.get("rc", 1)), 5), overrides.get("rp", "ct").split(",")
    return SignedRequest(address, form, {"X-Twilio-Signature": signature}, retries, retry_on)
