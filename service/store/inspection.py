"""What the server says about itself, and what has been set aside in it."""

import json
from collections import Counter
from contextlib import suppress
from typing import Any

from redis.exceptions import ResponseError

from service.store import Store


async def server_facts(store: Store) -> dict[str, Any]:
    """INFO's fields and `appendfsync`, less whatever a managed server will not tell."""
    facts: dict[str, Any] = {}
    with suppress(ResponseError):
        facts |= await store.wire.call("INFO")
    with suppress(ResponseError):
        if found := await store.wire.call("CONFIG", "GET", "appendfsync"):
            facts["appendfsync"] = found[1].decode()
    return facts


async def set_aside_updates(store: Store) -> list[dict[str, Any]]:
    """Newest first."""
    return [json.loads(each) for each in await store.wire.call("LRANGE", store.keys.set_aside_updates, 0, -1)]


async def set_aside_documents(store: Store) -> Counter[str]:
    """Counts by kind, since an id may be a phone number."""
    cursor, keys, pattern = None, set(), store.keys.set_aside("*", "*")
    while cursor != 0:
        cursor, page = await store.wire.call("SCAN", cursor or 0, "MATCH", pattern, "COUNT", 5000)
        keys.update(page)
    return Counter(key.split(b":")[2].decode() for key in keys)
