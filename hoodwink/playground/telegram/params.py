"""A call's parameters. In a form every value is a string, and a nested one is JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from hoodwink.playground.telegram.errors import bad_request

Nested = TypeVar("Nested", list[Any], dict[str, Any])


@dataclass(frozen=True)
class Params:
    values: Mapping[str, Any]
    files: Mapping[str, bytes]

    def text(self, name: str) -> str:
        value = self.values.get(name)
        text = "" if value is None else str(value)
        try:
            text.encode()
        except UnicodeEncodeError:
            raise bad_request("strings must be encoded in UTF-8") from None
        return text

    def number(self, name: str, default: int = 0) -> int:
        """As in Telegram's server, what is not a number counts as zero."""
        try:
            return int(self.text(name) or default)
        except ValueError:
            return 0

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def nested(self, name: str, shape: type[Nested]) -> Nested | None:
        value = self.values.get(name)
        if value is None or value == "":
            return None
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            value = None
        if not isinstance(value, shape):
            raise bad_request(f"can't parse {name.replace('_', ' ')} JSON object")
        return value
