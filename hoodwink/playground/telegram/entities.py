"""What Telegram does to every text: trims it, and finds its commands, mentions and links."""

import re

from hoodwink.playground.telegram.model import Json

MAX_ENTITIES = 100

_FOUND = re.compile(
    r"(?P<url>\bhttps?://[^\s<>]*[^\s<>.,;:!?)])"
    r"|(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?)(?![\w/<>])"
    r"|(?<!\w)(?P<mention>@[A-Za-z0-9_]{4,32})(?!\w)"
)
_NOT_SEARCHED = {"code", "pre", "text_link", "text_mention", "url", "bot_command", "mention"}


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def finish_text(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    trimmed = text.strip(" \n")
    cut, length = len(text) - len(text.lstrip(" \n")), utf16_length(trimmed)
    kept = []
    for entity in sorted(entities, key=_outermost_first)[:MAX_ENTITIES]:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, length)
        if start < end:
            kept.append(entity | {"offset": start, "length": end - start})
    taken = [entity for entity in kept if entity["type"] in _NOT_SEARCHED]
    for match in _FOUND.finditer(trimmed):
        offset = utf16_length(trimmed[: match.start()])
        found = {"type": match.lastgroup, "offset": offset, "length": utf16_length(match[0])}
        if not any(_overlap(found, entity) for entity in taken):
            kept.append(found)
    return trimmed, sorted(kept, key=_outermost_first)


def _outermost_first(entity: Json) -> tuple[int, int]:
    return entity["offset"], -entity["length"]


def _overlap(one: Json, other: Json) -> bool:
    return all(a["offset"] < b["offset"] + b["length"] for a, b in ((one, other), (other, one)))
