"""Downloads books from a Project Gutenberg mirror, slowly, as it asks."""

from http import HTTPStatus
from http.client import HTTPException
from time import sleep
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from decks.errors import DeckError
from decks.limits import MAX_FILE_BYTES, MEGABYTE

_USER_AGENT = "Hoodwink (a party game; fetches each book once)"
_TIMEOUT_SECONDS = 30
_LONGEST_WAIT_SECONDS = 60
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
# After this many books running, the fault is the mirror's and asking again would be rude.
_PATIENCE = 3


class Mirror:
    def __init__(self, address: str, pause: float) -> None:
        self._address = address.rstrip("/")
        self._pause = pause
        self._wait = 0.0
        self._silences = 0

    def download(self, number: str) -> bytes:
        if not self._address.lower().startswith(("http://", "https://")):
            raise DeckError("deck-error-mirror-address", mirror=self._address)
        if self._silences >= _PATIENCE:
            raise DeckError("deck-error-mirror-unreachable", mirror=self._address)
        try:
            data = self._get_when_free(f"{self._address}/cache/epub/{number}/pg{number}.txt")
        except HTTPError as error:
            self._silences = self._silences + 1 if error.code in _BUSY else 0
            raise DeckError("deck-error-mirror-status", status=error.code) from error
        except (OSError, HTTPException, ValueError) as error:
            self._silences += 1
            raise DeckError("deck-error-mirror-unreachable", mirror=self._address) from error
        self._silences = 0
        return data

    def _get_when_free(self, url: str) -> bytes:
        try:
            return self._get(url)
        except HTTPError as error:
            if error.code not in _BUSY:
                raise
            asked = error.headers.get("Retry-After", "")
            if asked.isdecimal() and int(asked) > _LONGEST_WAIT_SECONDS:
                self._silences = _PATIENCE
                raise
            self._wait = max(self._pause, int(asked) if asked.isdecimal() else 0)
            return self._get(url)

    def _get(self, url: str) -> bytes:
        sleep(self._wait)
        self._wait = self._pause
        with urlopen(Request(url, headers={"User-Agent": _USER_AGENT}), timeout=_TIMEOUT_SECONDS) as response:
            data: bytes = response.read(MAX_FILE_BYTES + 1)
            if len(data) > MAX_FILE_BYTES:
                raise DeckError("deck-error-too-big", limit=MAX_FILE_BYTES // MEGABYTE)
            if len(data) < int(response.headers.get("Content-Length", 0)):
                raise DeckError("deck-error-mirror-cut-short")
            return data
