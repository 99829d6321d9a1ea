"""Opens stored JSON of this format or an earlier one, and refuses a later one."""

import json
from typing import TypeVar

from pydantic import BaseModel

from service.model.documents import FORMAT, MIGRATIONS
from service.store.errors import NewerFormat

Stored = TypeVar("Stored", bound=BaseModel)
CURRENT_PREFIX = b'{"format":%d,' % FORMAT


def decode(model: type[Stored], kind: str, raw: bytes) -> Stored:
    """Raises ValueError for anything that is damaged."""
    if raw.startswith(CURRENT_PREFIX):
        return model.model_validate_json(raw)
    data = json.loads(raw)
    found = data.get("format") if isinstance(data, dict) else None
    if not isinstance(found, int) or found < 1:
        raise ValueError("no format version")
    if found > FORMAT:
        raise NewerFormat(found, FORMAT)
    for version in range(found, FORMAT):
        data = MIGRATIONS[version](kind, data)
    return model.model_validate(data | {"format": FORMAT})


def encode(stored: BaseModel) -> bytes:
    return stored.__pydantic_serializer__.to_json(stored)
