"""What the deck commands do."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import typer
from rich.console import Console
from rich.progress import Progress as ProgressBar

from decks.answers import Answers
from decks.cards import Deck, Entry
from decks.errors import DeckError
from decks.export import export_csv
from decks.languages import chosen_language
from decks.limits import MAX_FILE_BYTES
from decks.results import Progress, Reading
from decks.shelf import DEFAULT_MIRROR, Classic, build_shelf
from decks.shipped import load_shipped, shipped_names
from hoodwink.deck_judging import Examiner
from hoodwink.errors import CannotRun
from hoodwink.own_store import has_data
from hoodwink.settings import load_settings
from hoodwink.store_access import Result, with_service
from service.actions.uploads import report_of
from service.core import library
from service.core.service import Service
from service.model.documents import Shelf, StoredDeck
from service.rules.refusal import Refusal
from service.store.keys import OPERATOR
from service.text.deck_reports import deck_report
from service.text.message import plain
from service.text.voice import Voice
from workers.reader import Read, read_apart, run_apart

VOICE = Voice("en")


def list_decks() -> None:
    rows = [(d.name, d.kind, d.lang, len(d.entries), "shipped") for d in map(load_shipped, shipped_names())]
    if shelf := _if_there_is_a_store(lambda service: service.store.documents.read(Shelf, OPERATOR)):
        rows += [(name, d.kind, d.lang, d.entries, "added") for name, d in shelf.decks.items()]
    for name, kind, lang, entries, origin in [("NAME", "KIND", "LANG", "ENTRIES", "ORIGIN"), *rows]:
        print(f"{name:<24}  {kind:<6}  {lang or '-':<4}  {entries:>7}  {origin}")


def check_file(file: Path, author: str, title: str, lang: str, columns: str = "") -> None:
    _print_report(file.name, _read(file, author, title, lang, columns))


def add_file(
    file: Path, name: str, author: str, title: str, lang: str, columns: str = "", replace: bool = False
) -> None:
    with _worded_refusals():
        library.check_name(name)
    reading = _read(file, author, title, lang, columns)
    _print_report(name, reading)
    _store(reading.deck(name), ask=not replace)


def remove_named(name: str) -> None:
    if name in shipped_names():
        raise CannotRun(f"{name} is shipped with Hoodwink, so it cannot be removed")

    async def remove(service: Service) -> bool:
        return await service.change(lambda tx: library.remove_deck(tx, OPERATOR, name))

    if not _if_there_is_a_store(remove):
        raise _no_such_deck(name)
    print(f"Removed {name}.")


def export_named(name: str, encoding: str) -> None:
    sys.stdout.buffer.write(export_csv(deck_named(name)).encode(encoding))


def judge_file(name: str, file: Path, lang: str) -> None:
    with _worded_refusals():
        examiner = Examiner(deck_named(name), chosen_language(lang))
        answers = _unless_refused(run_apart("decks.answers:read_answers", Answers, _contents(file), {}))
    sys.stdout.buffer.write(answers.with_verdicts(examiner.verdicts(answers.pairs())).encode())


def deck_named(name: str) -> Deck:
    if name in shipped_names():
        return load_shipped(name)
    if deck := _added(name):
        return deck
    raise _no_such_deck(name)


def _added(name: str) -> Deck | None:
    stored = _if_there_is_a_store(lambda s: s.store.documents.read(StoredDeck, f"{OPERATOR}/{name}"))
    return stored.deck if stored else None


def fetch_shelf(lang: str, folder: Path | None) -> None:
    settings = load_settings()
    mirror, cache = settings.hoodwink_gutenberg_mirror or DEFAULT_MIRROR, settings.hoodwink_data_dir / "books"
    with _worded_refusals(), _progress("Building the shelf") as progress:
        shelf = build_shelf(
            lang, mirror=mirror, cache_dir=cache, from_dir=folder, progress=progress, cut=_cut_apart
        )
    # An empty deck must not take the place of one fetched earlier.
    if not shelf.deck.entries:
        example = "".join(f". {title}: {_worded(error)}" for title, error in shelf.failures[:1])
        raise CannotRun(f"no book gave any quotation{example}")
    for title, error in shelf.failures:
        print(f"Left out {title}: {_worded(error)}", file=sys.stderr)
    print(f"{shelf.deck.name}: {len(shelf.deck.entries)} quotations.")
    _store(shelf.deck)


def _contents(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            # One byte past the limit is enough to refuse it.
            return opened.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CannotRun(f"cannot read {file}: {error.strerror}") from None


def _read(file: Path, author: str, title: str, lang: str, columns: str) -> Reading:
    data = _contents(file)
    options = {"filename": file.name, "author": author, "title": title, "lang": lang, "columns": columns}
    with _worded_refusals(), _progress(f"Reading {file.name}") as progress:
        return _unless_refused(read_apart(data, options, progress))


def _cut_apart(classic: Classic, data: bytes) -> tuple[Entry, ...]:
    return _unless_refused(run_apart("decks.shelf:read_classic", Reading, data, classic._asdict())).entries


def _unless_refused(reading: Coroutine[None, None, Read | DeckError]) -> Read:
    result = asyncio.run(reading)
    if isinstance(result, DeckError):
        raise result
    return result


def _if_there_is_a_store(work: Callable[[Service], Awaitable[Result]]) -> Result | None:
    """Only adding a deck makes one."""
    settings = load_settings()
    exists = settings.redis_url or has_data(settings.hoodwink_data_dir)
    return with_service(settings, work) if exists else None


def _save_copy(deck: Deck) -> None:
    copy = load_settings().hoodwink_data_dir / "replaced" / f"{deck.name}-{uuid4().hex[:6]}.csv"
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(export_csv(deck), "utf-8")
    except OSError as error:
        raise CannotRun(f"cannot save the earlier {deck.name} as {copy}: {error.strerror}") from None
    print(f"The earlier {deck.name} is saved as {copy}")


def _store(deck: Deck, *, ask: bool = False) -> None:
    """A script cannot be asked, so what is replaced is always saved."""
    if (earlier := _added(deck.name)) and earlier != deck:
        question = f"Replace the deck {deck.name}, which has {len(earlier.entries)} entries?"
        if ask and sys.stdin.isatty() and not typer.confirm(question):
            raise CannotRun(f"kept the earlier {deck.name}: choose another --name")
        _save_copy(earlier)
    with_service(
        load_settings(), lambda service: service.change(lambda tx: library.store_deck(tx, OPERATOR, deck))
    )
    print(f"Added. Play it with /play deck={deck.name}")


def _print_report(name: str, reading: Reading) -> None:
    blocks = deck_report(VOICE, report_of(name, reading)).blocks
    report = plain("\n".join(blocks)).removeprefix("📚 ")
    # The cards may be in letters that the terminal lacks.
    print(report.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def _no_such_deck(name: str) -> CannotRun:
    return CannotRun(f"there is no deck named {name}: `hoodwink deck list` shows them")


def _worded(error: DeckError | Refusal) -> str:
    return plain(VOICE.say(error.key, **error.details))


@contextmanager
def _worded_refusals() -> Iterator[None]:
    try:
        yield
    except (DeckError, Refusal) as error:
        raise CannotRun(_worded(error)) from None


@contextmanager
def _progress(description: str) -> Iterator[Progress]:
    console = Console(stderr=True, markup=False)
    with ProgressBar(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(description.replace("[", r"\["), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
