"""The books that the quotations come from."""

import csv
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from decks.cards import Entry
from scripts.check_decks.spans import find_sentences


@dataclass(frozen=True)
class Book:
    lang: str
    file: Path
    encoding: str


class Shelf:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sentences: dict[tuple[str, str], str | None] = {}

    @cached_property
    def books(self) -> dict[str, Book]:
        """The plain-text books in index.csv, by Gutenberg number."""
        with (self._folder / "index.csv").open(encoding="utf-8", newline="") as lines:
            return {
                row["gutenberg_id"]: Book(row["lang"], self._folder / row["file"], row["encoding"])
                for row in csv.DictReader(lines)
                if row["file"].endswith(".txt")
            }

    def search(self, quotes: Iterable[Entry]) -> None:
        """Look for many sentences at once, so that each book is read only once."""
        wanted: dict[str, set[str]] = defaultdict(set)
        for quote in quotes:
            if quote.source in self.books and (quote.source, quote.hash) not in self._sentences:
                wanted[quote.source].add(quote.hash)
        for number, hashes in wanted.items():
            book = self.books[number]
            found = find_sentences(book.file.read_text(encoding=book.encoding), hashes)
            self._sentences.update({(number, digest): found.get(digest) for digest in hashes})

    def original(self, quote: Entry) -> str | None:
        self.search([quote])
        return self._sentences.get((quote.source, quote.hash))
