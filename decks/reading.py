"""Turns any file that a person sends into entries."""

from decks.errors import DeckError
from decks.results import Progress, Reading, Skipped

__all__ = ["Reading", "Skipped", "read_deck"]


def read_deck(
    data: bytes,
    filename: str,
    *,
    author: str = "",
    title: str = "",
    lang: str = "",
    progress: Progress | None = None,
) -> Reading:
    raise DeckError("deck-error-format")
