"""The command line. Exits with 1 if a check fails, and with 2 if the checks could not be run."""

import argparse
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from zipfile import BadZipFile

from decks.cards import Deck
from decks.languages.files import having
from decks.shipped import load_shipped, shipped_names
from scripts.check_decks.library import Library
from scripts.check_decks.quotes import check_quotes
from scripts.check_decks.report import report
from scripts.check_decks.results import Result
from scripts.check_decks.shelf import Shelf
from scripts.check_decks.side_by_side import quotes_side_by_side, sampled, words_side_by_side
from scripts.check_decks.standards import standards
from scripts.check_decks.words import Frequency, check_words

_LANGUAGES = sorted({*having("checks.toml"), *(name.partition("-")[2] for name in shipped_names())})
MINIMUM_ENTRIES = {f"words-{lang}": standards(lang).least_words for lang in _LANGUAGES} | {
    f"quotes-{lang}": standards(lang).least_quotes for lang in _LANGUAGES
}


class CannotCheck(Exception):
    """Something that the checks need is missing or unreadable."""


def _zipf(word: str, lang: str) -> float:
    try:
        from wordfreq import zipf_frequency
    except ImportError as error:
        raise CannotCheck("wordfreq is not installed: run `uv sync --group decks`") from error
    return float(zipf_frequency(word, lang))


def _load(name: str) -> Deck:
    """A deck that is missing altogether is empty, so it fails its count."""
    if name not in shipped_names():
        kind, _, lang = name.partition("-")
        return Deck.model_validate({"name": name, "kind": kind, "lang": lang, "entries": ()})
    try:
        return load_shipped(name)
    except ValueError as error:
        raise CannotCheck(f"{name} has a malformed CSV file: {error}") from error


def main(
    argv: Sequence[str] | None = None, *, frequency: Frequency = _zipf, load: Callable[[str], Deck] = _load
) -> int:
    args = _arguments(argv)
    library = Library(
        args.sources / "dictionaries",
        wordnet_folder=args.wordnet,
        gcide_folder=args.gcide,
        mythes_file=args.mythes,
    )
    shelf = Shelf(args.sources / "books")
    results: Mapping[str, Sequence[Result]] = {}
    try:
        if args.side_by_side:
            deck = load(args.side_by_side)
            if args.sample:
                deck = sampled(deck, args.sample, args.seed)
            is_words = deck.kind == "words"
            lines = list(words_side_by_side(deck, library) if is_words else quotes_side_by_side(deck, shelf))
        else:
            results = _check([load(name) for name in args.deck or MINIMUM_ENTRIES], library, shelf, frequency)
            lines = list(report(results))
    except (CannotCheck, OSError, BadZipFile, UnicodeError) as error:
        print(f"cannot check: {error}", file=sys.stderr)
        return 2
    print("\n".join(lines))
    return int(any(result.problems for checks in results.values() for result in checks))


def _check(
    decks: list[Deck], library: Library, shelf: Shelf, frequency: Frequency
) -> dict[str, list[Result]]:
    shelf.search(entry for deck in decks if deck.kind == "quotes" for entry in deck.entries)
    return {
        deck.name: check_words(deck, MINIMUM_ENTRIES[deck.name], library, frequency)
        if deck.kind == "words"
        else check_quotes(deck, MINIMUM_ENTRIES[deck.name], shelf)
        for deck in decks
    }


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.check_decks", description="Check the shipped decks against their sources."
    )
    parser.add_argument("sources", type=Path, metavar="SOURCES", help="folder with books/ and dictionaries/")
    for option, default, what in (
        ("--wordnet", "/usr/share/wordnet", "folder of WordNet 3.0's data files"),
        ("--gcide", "/usr/share/dictd", "folder of GCIDE and FreeDict"),
        ("--mythes", "/usr/share/mythes/th_it_IT_v2.dat", "the Italian thesaurus"),
    ):
        parser.add_argument(option, type=Path, default=default, metavar="PATH", help=f"{what} ({default})")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--deck",
        action="append",
        choices=MINIMUM_ENTRIES,
        metavar="DECK",
        help="check only this; may be repeated",
    )
    mode.add_argument(
        "--side-by-side", choices=MINIMUM_ENTRIES, metavar="DECK", help="print each entry next to its source"
    )
    parser.add_argument("--sample", type=int, metavar="N", help="print only N entries, chosen at random")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="seed for --sample (0)")
    args = parser.parse_args(argv)
    if not args.sources.is_dir():
        parser.error(f"{args.sources} is not a folder")
    if args.sample is not None and (args.sample < 1 or not args.side_by_side):
        parser.error("--sample takes a positive number and goes with --side-by-side")
    return args
