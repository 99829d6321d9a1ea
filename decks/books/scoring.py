"""The chance that a sentence makes a good card, and where it is best cut.

A logistic regression over the counts in features.py, with weights from scripts/fit_cutter.py.
"""

import tomllib
from collections.abc import Iterator
from functools import cache
from math import exp
from pathlib import Path
from typing import NamedTuple

from decks.books.features import Features, of_cut, of_sentence, terms
from decks.books.lexicon import WORD, Lexicon
from decks.books.places import place
from decks.books.vocabulary import Vocabulary
from decks.cards import MAX_TRUTH_LENGTH

OPENING_WORDS = range(5, 31)
ENDING_WORDS = range(2, 15)
WEIGHTS = Path(__file__).with_name("weights.toml")


class Cut(NamedTuple):
    score: float
    opening: str
    ending: str


def best_cut(sentence: str, lexicon: Lexicon, vocabulary: Vocabulary) -> Cut | None:
    if not (cuts := described_cuts(sentence, lexicon, vocabulary)):
        return None
    score, at = max((chance(features, _weights()), at) for at, features in cuts.items())
    tokens = _tokens(sentence)
    return Cut(score, " ".join(tokens[:at]), " ".join(tokens[at:]))


def described_cuts(sentence: str, lexicon: Lexicon, vocabulary: Vocabulary) -> dict[int, Features]:
    """The features of each allowed cut, by the number of words before it."""
    if not (cuts := list(allowed_cuts(sentence, lexicon, vocabulary))):
        return {}
    lower, whole = _tokens(sentence.lower()), of_sentence(sentence, lexicon, vocabulary)
    return {at: whole | of_cut(lower, at, kind, lexicon, vocabulary) for at, kind in cuts}


def chance(features: Features, weights: Features) -> float:
    return 1 / (1 + exp(-sum(weights.get(name, 0) * value for name, value in features.items() if value)))


def allowed_cuts(sentence: str, lexicon: Lexicon, vocabulary: Vocabulary) -> Iterator[tuple[int, str]]:
    """Where each ending may start, and the kind of place, from the shortest ending up."""
    tokens, lower = _tokens(sentence), _tokens(sentence.lower())
    if not _is_playable(tokens, lexicon):
        return
    for at in range(len(tokens) - 1, max(OPENING_WORDS[0], len(tokens) - ENDING_WORDS[-1]) - 1, -1):
        # What spoils this ending is in every longer one too.
        if _spoils(tokens[at], lexicon, vocabulary):
            return
        if (
            len(tokens) - at in ENDING_WORDS
            and (kind := place(lower, at, lexicon))
            and _is_balanced(" ".join(lower[:at]), " ".join(lower[at:]), lexicon)
        ):
            yield at, kind


def _tokens(sentence: str) -> list[str]:
    return sentence.removesuffix(".").split()


@cache
def _weights() -> Features:
    return tomllib.loads(WEIGHTS.read_text("utf-8"))


def _is_playable(tokens: list[str], lexicon: Lexicon) -> bool:
    if not 7 <= len(tokens) <= OPENING_WORDS[-1] + ENDING_WORDS[-1]:
        return False
    # Capitals throughout are a chapter's first word, a sign or shouting.
    if any(len(token) > 2 and token.isupper() for token in tokens):
        return False
    # A small word with a capital starts a line of verse, or speech that has no marks.
    if any(token.istitle() and len(token) > 2 and token.lower() in lexicon.small for token in tokens[1:]):
        return False
    return lexicon.offensive.isdisjoint(terms(WORD.findall(" ".join(tokens).lower())))


def _spoils(token: str, lexicon: Lexicon, vocabulary: Vocabulary) -> bool:
    """A name or a spelling that no player would write, or a pause that runs on past the point."""
    return any(mark in token for mark in ";:—()") or any(
        word.lower() in vocabulary.strange or (word[0].isupper() and word.lower() not in lexicon.familiar)
        for word in WORD.findall(token)
    )


def _is_balanced(opening: str, ending: str, lexicon: Lexicon) -> bool:
    opening_words, ending_words = WORD.findall(opening), WORD.findall(ending)
    # However hyphens and elisions are counted, both parts stay within their lengths.
    if len(opening_words) > OPENING_WORDS[-1] or len(ending_words) > ENDING_WORDS[-1]:
        return False
    # After a second pause the ending has run on past its point.
    if ending.count(",") > 1 or "! " in ending:
        return False
    scene = set(opening_words) - lexicon.small
    has_a_point = bool(set(ending_words) - lexicon.small - scene)
    return len(scene) >= 2 and has_a_point and len(ending) <= MAX_TRUTH_LENGTH
