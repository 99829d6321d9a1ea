"""Builds a deck of classics, in their authors' own words, from the books in a language's shelf.csv."""

import csv
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from decks.books.book import Book
from decks.books.chosen import chosen_entries
from decks.books.cutter import cut_book
from decks.cards import Deck, Entry
from decks.errors import DeckError
from decks.languages import language_code
from decks.languages.files import FOLDER, having
from decks.limits import MAX_FILE_BYTES
from decks.mirror import Mirror
from decks.names import shelf_name
from decks.opening import open_file
from decks.results import Progress, Reading, unreported

DEFAULT_MIRROR = "http://aleph.pglaf.org"


class Classic(NamedTuple):
    lang: str
    gutenberg: str
    # Gutenberg's own headers are not fit for display.
    author: str
    title: str
    # The heading at which the author's prose starts. An edition without it starts at chapter one.
    start: str


class Failure(NamedTuple):
    title: str
    error: DeckError


# Makes a classic's cards from its file.
Cut = Callable[[Classic, bytes], tuple[Entry, ...]]


class ShelfResult(NamedTuple):
    # Empty if every book failed.
    deck: Deck
    failures: tuple[Failure, ...]


def classics(lang: str) -> list[Classic]:
    code, known = language_code(lang), having("shelf.csv")
    if code not in known:
        raise DeckError("deck-error-no-shelf", value=lang, known=", ".join(known))
    with (FOLDER / code / "shelf.csv").open(encoding="utf-8", newline="") as lines:
        return [Classic(code, **row) for row in csv.DictReader(lines)]


def build_shelf(
    lang: str,
    *,
    mirror: str,
    cache_dir: Path,
    from_dir: Path | None = None,
    pause: float = 2.0,
    progress: Progress | None = None,
    cut: Cut | None = None,
) -> ShelfResult:
    """With `from_dir`, nothing is downloaded. `progress` counts books."""
    books, report, source = classics(lang), progress or unreported, Mirror(mirror, pause)
    cut = cut or _cut
    if from_dir and not from_dir.is_dir():
        raise DeckError("deck-error-no-folder", folder=str(from_dir))
    entries: dict[str, Entry] = {}
    failures = []
    for done, classic in enumerate(books):
        report(done, len(books))
        try:
            if from_dir:
                cards = cut(classic, _from_folder(classic, from_dir))
            else:
                cards = _from_mirror(classic, source, cache_dir, cut)
            entries.update((entry.id, entry) for entry in cards)
        except DeckError as error:
            failures.append(Failure(classic.title, error))
        except OSError as error:
            failures.append(
                Failure(classic.title, DeckError("deck-error-disk", path=str(error.filename or "")))
            )
    report(len(books), len(books))
    lang = books[0].lang
    # Only the chosen cards have false endings, and they come first.
    ordered = sorted(entries.values(), key=lambda entry: not entry.decoys)
    ranked = not all(entry.decoys for entry in ordered)
    deck = Deck(name=shelf_name(lang), kind="quotes", lang=lang, entries=tuple(ordered), ranked=ranked)
    return ShelfResult(deck, tuple(failures))


def copies_in(folder: Path, gutenberg: str) -> list[Path]:
    """The files under `folder` that are named for this book's number."""
    name = re.compile(rf"(?:pg)?{gutenberg}(?:[-_ .].*)?\.(?:txt|epub)", re.IGNORECASE)
    return sorted(path for path in folder.rglob(f"*{gutenberg}*") if name.fullmatch(path.name))


def _from_folder(classic: Classic, folder: Path) -> bytes:
    paths = copies_in(folder, classic.gutenberg)
    if not paths:
        raise DeckError("deck-error-not-in-folder", number=classic.gutenberg)
    with paths[0].open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def _from_mirror(classic: Classic, mirror: Mirror, cache_dir: Path, cut: Cut) -> tuple[Entry, ...]:
    cached = cache_dir / f"pg{classic.gutenberg}.txt"
    if cached.is_file():
        try:
            return cut(classic, cached.read_bytes())
        except DeckError:
            cached.unlink()
    data = mirror.download(classic.gutenberg)
    # Only a whole book that gave cards is kept, so an error page or an interrupted run leaves nothing.
    entries = cut(classic, data)
    cache_dir.mkdir(parents=True, exist_ok=True)
    partial = cached.with_suffix(f".{uuid4().hex}.part")
    partial.write_bytes(data)
    partial.replace(cached)
    return entries


def read_classic(data: bytes, progress: Progress = unreported, **classic: str) -> Reading:
    """In the form that the reading process calls."""
    return Reading(kind="quotes", entries=_cut(Classic(**classic), data, progress))


def _cut(classic: Classic, data: bytes, progress: Progress = unreported) -> tuple[Entry, ...]:
    try:
        book = open_file(data, "book.txt", unreported)
    except DeckError as error:
        if error.key == "deck-error-too-big":
            raise
        raise DeckError("deck-error-not-the-book") from error
    if not isinstance(book, Book) or book.gutenberg not in ("", classic.gutenberg):
        raise DeckError("deck-error-not-the-book")
    book = replace(
        book, author=classic.author, title=classic.title, lang=classic.lang, gutenberg=classic.gutenberg
    )
    # A book that nobody has chosen from, or a text that has none of the choices, is cut like any other.
    return (
        chosen_entries(book, classic.start)
        or cut_book(book, progress, start=classic.start, modern_only=True).entries
    )
