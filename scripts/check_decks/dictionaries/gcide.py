"""GCIDE, as Debian packs it."""

from collections.abc import Iterator
from pathlib import Path

from scripts.check_decks.dictionaries import dictd


def read(folder: Path) -> Iterator[tuple[str, str]]:
    return dictd.read(folder / "gcide.index")
