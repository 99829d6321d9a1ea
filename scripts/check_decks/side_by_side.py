"""Our text next to its source, for a second reading."""

from collections.abc import Iterator
from random import Random

from decks.cards import Deck
from scripts.check_decks.library import Library
from scripts.check_decks.shelf import Shelf

_MISSING = "NOT FOUND"


def sampled(deck: Deck, size: int, seed: int) -> Deck:
    entries = Random(seed).sample(deck.entries, min(size, len(deck.entries)))
    return deck.model_copy(update={"entries": tuple(entries)})


def words_side_by_side(deck: Deck, library: Library) -> Iterator[str]:
    for number, entry in enumerate(deck.entries, 1):
        yield f"{number}. {entry.prompt} ({entry.pos})"
        yield f"   ours: {entry.truth}"
        for text in library.entries(deck.lang, entry.source, entry.prompt) or [_MISSING]:
            yield f"   {entry.source}: {' '.join(text.split())}"
        yield ""


def quotes_side_by_side(deck: Deck, shelf: Shelf) -> Iterator[str]:
    shelf.search(deck.entries)
    for number, entry in enumerate(deck.entries, 1):
        yield f"{number}. {entry.author}, {entry.title} ({entry.source}, {entry.hash})"
        yield f"   ours: {entry.prompt} / {entry.truth}"
        yield f"   original: {shelf.original(entry) or _MISSING}"
        yield ""
