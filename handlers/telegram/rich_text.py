"""The words of a rich message, which Telegram sends with no `text` when formatted text is pasted."""

from typing import Any

# Keys whose lists hold separate blocks. Those of the others are pieces of one line.
BLOCKS = ("blocks", "items", "cells")
WORDS = ("summary", "text", "alternative_text", "expression", "credit")


def plain_text(rich: Any, joiner: str = "") -> str:
    if isinstance(rich, list):
        return joiner.join(filter(None, (plain_text(part, joiner) for part in rich)))
    if isinstance(rich, dict):
        parts = [plain_text(rich.get(key), "\n" * (key in BLOCKS)) for key in (*WORDS, *BLOCKS)]
        return "\n".join(filter(None, parts))
    return rich if isinstance(rich, str) else ""
