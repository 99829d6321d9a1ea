"""The checks on a deck of words."""

from collections import Counter
from collections.abc import Callable

from decks.cards import CARD_SIZE, Deck, Entry
from scripts.check_decks.library import Library
from scripts.check_decks.results import Result, at_least, distinct, each, fits_a_card, word_count
from scripts.check_decks.roots import giveaway
from scripts.check_decks.text import shared_run, tokens

# From a word and a language to its Zipf frequency.
Frequency = Callable[[str, str], float]

PARTS_OF_SPEECH = ("noun", "verb", "adjective")
RARE_ZIPF = 2.5
RARE_PERCENT = 95
COPIED_RUN = 5


def check_words(deck: Deck, minimum: int, library: Library, frequency: Frequency) -> list[Result]:
    def looked_up(entry: Entry) -> list[str]:
        return library.entries(deck.lang, entry.source, entry.prompt)

    def copied(entry: Entry) -> str | None:
        runs = (shared_run(entry.truth, text, COPIED_RUN) for text in looked_up(entry))
        return next(filter(None, runs), None)

    return [
        at_least("entries", len(deck.entries), minimum),
        each("A single lower-case word", deck, _not_a_word),
        _parts_of_speech(deck),
        each("In its named dictionary", deck, lambda e: None if looked_up(e) else f"not in {e.source!r}"),
        _rare(deck, frequency),
        word_count("Definition", deck, lambda e: e.truth, 3, 14),
        fits_a_card(deck),
        each("Defined without the word or its root", deck, lambda e: giveaway(e.prompt, e.truth, deck.lang)),
        each(f"No run of {COPIED_RUN} words from the dictionary", deck, copied),
        distinct("word", (entry.prompt.casefold() for entry in deck.entries)),
        distinct("definition", (" ".join(tokens(entry.truth)) for entry in deck.entries)),
    ]


def _not_a_word(entry: Entry) -> str | None:
    return None if entry.prompt.isalpha() and entry.prompt.islower() else "not only lower-case letters"


def _parts_of_speech(deck: Deck) -> Result:
    counts = Counter(entry.pos for entry in deck.entries)
    unknown = [
        f"{e.prompt}: unknown part of speech {e.pos!r}" for e in deck.entries if e.pos not in PARTS_OF_SPEECH
    ]
    scarce = [f"too few {pos}s for a card" for pos in PARTS_OF_SPEECH if counts[pos] < CARD_SIZE["words"]]
    measured = ", ".join(f"{counts[pos]:,}" for pos in PARTS_OF_SPEECH)
    return Result("Nouns, verbs and adjectives", measured, (*unknown, *scarce))


def _rare(deck: Deck, frequency: Frequency) -> Result:
    total = len(deck.entries)
    zipfs = [(entry.prompt, frequency(entry.prompt, deck.lang)) for entry in deck.entries]
    common = tuple(f"{word}: Zipf {zipf}" for word, zipf in zipfs if zipf >= RARE_ZIPF)
    rare = total - len(common)
    return Result(
        f"At least {RARE_PERCENT}% below Zipf {RARE_ZIPF}",
        f"{rare / max(total, 1):.1%}",
        common if 100 * rare < RARE_PERCENT * total else (),
    )
