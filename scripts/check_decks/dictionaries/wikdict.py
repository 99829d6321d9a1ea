"""Wiktionary's definitions, as FreeDict's bilingual dictionaries carry them. Each has its own headwords."""

from collections.abc import Iterator
from pathlib import Path

from scripts.check_decks.dictionaries import dictd


def read(folder: Path, lang: str) -> Iterator[tuple[str, str]]:
    """`lang` has three letters."""
    indexes = sorted(folder.glob(f"freedict-{lang}-*.index"))
    if not indexes:
        raise FileNotFoundError(f"{folder} has no freedict-{lang}-*.index")
    for index in indexes:
        yield from dictd.read(index)
