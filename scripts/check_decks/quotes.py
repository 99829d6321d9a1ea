"""The checks on a deck of quotations."""

from collections import Counter

from decks.cards import Deck, Entry
from scripts.check_decks.results import Result, at_least, distinct, each, fits_a_card, word_count
from scripts.check_decks.shelf import Shelf
from scripts.check_decks.text import tokens

MIN_AUTHORS = 15
MAX_AUTHOR_PERCENT = 12


def check_quotes(deck: Deck, minimum: int, shelf: Shelf) -> list[Result]:
    def untranslated(entry: Entry) -> str | None:
        book = shelf.books.get(entry.source)
        if book is None:
            return f"no book {entry.source!r} on the shelf"
        return f"book {entry.source} is in the deck's language" if book.lang == deck.lang else None

    def unfound(entry: Entry) -> str | None:
        return None if shelf.original(entry) else f"{entry.hash!r} is not in book {entry.source}"

    shelf.search(deck.entries)
    authors = Counter(entry.author for entry in deck.entries)
    return [
        at_least("entries", len(deck.entries), minimum),
        at_least("authors", len(authors), MIN_AUTHORS),
        _author_shares(authors),
        _credits(deck),
        word_count("Opening", deck, lambda e: e.prompt, 5, 30),
        word_count("Ending", deck, lambda e: e.truth, 2, 14),
        fits_a_card(deck),
        each("From a book in another language", deck, untranslated),
        each("Hash found in its book", deck, unfound),
        distinct("opening", (" ".join(tokens(entry.prompt)) for entry in deck.entries)),
        distinct("sentence", (entry.hash for entry in deck.entries)),
    ]


def _author_shares(authors: Counter[str]) -> Result:
    total = authors.total()
    shares = {author: f"{author}: {count / total:.1%}" for author, count in authors.most_common()}
    problems = tuple(
        shares[author] for author in shares if 100 * authors[author] > MAX_AUTHOR_PERCENT * total
    )
    return Result(f"No author above {MAX_AUTHOR_PERCENT}%", next(iter(shares.values()), "none"), problems)


def _credits(deck: Deck) -> Result:
    """An author spelled in two ways would count as two, here and on a card."""
    first: dict[str, tuple[str, str]] = {}

    def fault(entry: Entry) -> str | None:
        if not (entry.author and entry.title):
            return "no author or no title"
        author, title = first.setdefault(entry.source, (entry.author, entry.title))
        return None if (author, title) == (entry.author, entry.title) else f"elsewhere {author}, {title}"

    return each("One author and title for each book", deck, fault)
