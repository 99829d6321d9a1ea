"""How well a sentence stands alone, and where it is best cut. The weights were set by reading cards."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from decks.books.lexicon import WORD, Lexicon
from decks.books.places import openness
from decks.books.sentences import Sentence
from decks.books.vocabulary import Vocabulary
from decks.cards import MAX_TRUTH_LENGTH

OPENING_WORDS = range(5, 31)
ENDING_WORDS = range(2, 15)


class Cut(NamedTuple):
    score: float
    opening: str
    ending: str


def best_cut(sentence: Sentence, lexicon: Lexicon, vocabulary: Vocabulary) -> Cut | None:
    tokens = sentence.text.removesuffix(".").split()
    if not 8 <= len(tokens) <= OPENING_WORDS[-1] + ENDING_WORDS[-1]:
        return None
    words = WORD.findall(sentence.text.lower())
    if not lexicon.offensive.isdisjoint(_terms(words)):
        return None
    # Capitals throughout are a chapter's first word, a sign or shouting.
    if any(len(token) > 2 and token.isupper() for token in tokens):
        return None
    # A small word with a capital starts a line of verse, or speech that has no marks.
    if any(token.istitle() and len(token) > 2 and token.lower() in lexicon.small for token in tokens[1:]):
        return None
    cut = max(_cuts(tokens, lexicon, vocabulary), default=None)
    if cut is None:
        return None
    score = (
        cut.score + _independence(sentence, words, lexicon) + _appeal(sentence, words, lexicon, vocabulary)
    )
    return cut._replace(score=score)


def _terms(words: list[str]) -> set[str]:
    return {*words, *map(" ".join, pairwise(words))}


def _names(text: str, lexicon: Lexicon) -> list[str]:
    return [word for word in WORD.findall(text) if word[0].isupper() and word.lower() not in lexicon.familiar]


def _independence(sentence: Sentence, words: list[str], lexicon: Lexicon) -> float:
    """Falls with each sign that the sentence leans on its neighbours, or on the plot."""
    score = 0.5 * sentence.opens_paragraph
    if words[0] in lexicon.continuations or " ".join(words[:2]) in lexicon.continuations:
        score -= 3.0
    score -= 1.5 * sum(word in lexicon.pointers for word in words[:5])
    score -= 0.8 * sum(word in lexicon.pointers for word in words[5:])
    score -= 0.3 * min(4, sum(word in lexicon.third_persons for word in words))
    score -= 0.5 * (words[0] in lexicon.third_persons)
    score -= 0.6 * min(3, len(_terms(words) & lexicon.chatter))
    score -= 2.5 * (not lexicon.speech_tags.isdisjoint(words))
    score -= 0.4 * len(_names(sentence.text.partition(" ")[2], lexicon))
    return score - {"?": 3.0, "!": 1.0}.get(sentence.text[-1], 0)


def _appeal(sentence: Sentence, words: list[str], lexicon: Lexicon, vocabulary: Vocabulary) -> float:
    """Maxims and pictures play well; what needs reading twice does not."""
    text = sentence.text
    score = 0.7 * min(3, len(_terms(words) & lexicon.maxims))
    score += 0.3 * min(4, sum(vocabulary.colour.get(word, 0) for word in words))
    score -= (0.5 if vocabulary.predates_reform else 1.2) * len(
        vocabulary.strange.intersection(WORD.findall(text))
    )
    score -= 0.6 * max(0, text.count(",") - 1)
    return score - 0.9 * text.count(";") - 2.0 * (text.count("—") + text.count("("))


def _cuts(tokens: list[str], lexicon: Lexicon, vocabulary: Vocabulary) -> Iterator[Cut]:
    lower = [token.lower() for token in tokens]
    for at in range(max(OPENING_WORDS[0], len(tokens) - ENDING_WORDS[-1]), len(tokens) - 1):
        if at not in OPENING_WORDS or (place := openness(lower, at, lexicon)) is None:
            continue
        opening, ending = " ".join(tokens[:at]), " ".join(tokens[at:])
        if _names(ending, lexicon) or any(mark in ending for mark in ";:—()"):
            continue
        if (balance := _balance(opening.lower(), ending.lower(), lexicon, vocabulary)) is not None:
            yield Cut(place + balance, opening, ending)


def _balance(opening: str, ending: str, lexicon: Lexicon, vocabulary: Vocabulary) -> float | None:
    """The opening must set a scene, and the ending be a point that a player might have written."""
    opening_words, ending_words = WORD.findall(opening), WORD.findall(ending)
    scene = [word for word in opening_words if word not in lexicon.small]
    point = [word for word in ending_words if word not in lexicon.small and word not in scene]
    if len(scene) < 2 or not point or len(ending) > MAX_TRUTH_LENGTH:
        return None
    # However hyphens and elisions are counted, both parts stay within their lengths.
    if len(opening_words) > OPENING_WORDS[-1] or len(ending_words) > ENDING_WORDS[-1]:
        return None
    if not vocabulary.strange.isdisjoint(ending_words):
        return None
    score = 0.4 * min(len(scene), 4) + 0.6 * min(len(point), 2)
    score += 1.6 * max(vocabulary.colour.get(word, 0) for word in point)
    score -= 0.15 * max(0, len(opening_words) - 18) + 0.3 * max(0, 8 - len(opening_words))
    score -= 0.45 * max(0, len(ending_words) - 8)
    score -= 3.0 * ending.count(",") + 0.9 * (ending_words[-1] in lexicon.small)
    return score - 0.6 * sum(
        word in lexicon.pointers or word in lexicon.third_persons for word in ending_words
    )
