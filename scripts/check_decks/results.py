"""What a check found, and the shapes of check that words and quotations share."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from decks.cards import MAX_PROMPT_LENGTH, MAX_TRUTH_LENGTH, Deck, Entry


@dataclass(frozen=True)
class Result:
    check: str
    measured: str
    problems: tuple[str, ...] = ()


def each(check: str, deck: Deck, fault: Callable[[Entry], str | None]) -> Result:
    """Passes if `fault` has nothing to say about any entry."""
    problems = tuple(f"{entry.prompt}: {found}" for entry in deck.entries if (found := fault(entry)))
    return Result(check, f"{len(deck.entries) - len(problems):,} of {len(deck.entries):,}", problems)


def at_least(what: str, count: int, minimum: int) -> Result:
    return Result(
        f"At least {minimum:,} {what}", f"{count:,}", (f"only {count:,}",) if count < minimum else ()
    )


def distinct(what: str, values: Iterable[str]) -> Result:
    problems = tuple(f"{value}: {count} times" for value, count in Counter(values).items() if count > 1)
    return Result(f"No {what} twice", f"{len(problems)} repeated", problems)


def word_count(what: str, deck: Deck, text: Callable[[Entry], str], least: int, most: int) -> Result:
    def fault(entry: Entry) -> str | None:
        count = sum(any(map(str.isalnum, word)) for word in text(entry).split())
        return None if least <= count <= most else f"{count} words"

    return each(f"{what} of {least}–{most} words", deck, fault)


def fits_a_card(deck: Deck) -> Result:
    def fault(entry: Entry) -> str | None:
        fits = len(entry.prompt) <= MAX_PROMPT_LENGTH and len(entry.truth) <= MAX_TRUTH_LENGTH
        return None if fits else "too many characters"

    return each("Fits a card", deck, fault)
