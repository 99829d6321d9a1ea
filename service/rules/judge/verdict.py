"""Whether an answer says what a card's key asks for."""

from collections.abc import Sequence

from decks.cards import Entry
from service.rules.judge.content import Judge, same_content_words
from service.rules.judge.forms import NEGATION
from service.rules.judge.heads import on_topic
from service.rules.judge.negations import is_doubled, unlike_the_truth
from service.rules.judge.respelling import same_text
from service.rules.judge.strays import strays_off
from service.rules.judge.terms import Found, Terms, find, mended, read_terms
from service.rules.judge.tokens import Token, all_forms, tokens
from service.rules.judge.words import rewritten
from service.rules.languages import language

_MOST_UNRELATED_PARTS = 1


def is_right(answer: str, entry: Entry, lang: str, judge: Judge = same_content_words) -> bool:
    """Whether the card's key accepts the answer, or it is the truth respelled, or `judge` finds it close."""
    return key_accepts(answer, entry, lang) or _rewords(answer, entry.truth, lang, judge)


def comes_near(decoy: str, entry: Entry, lang: str, judge: Judge = same_content_words) -> bool:
    """Like `is_right`, but forgiving stray words. Passing over a doubtful decoy costs nothing."""
    return key_accepts(decoy, entry, lang, may_stray=True) or _rewords(decoy, entry.truth, lang, judge)


def _rewords(text: str, truth: str, lang: str, judge: Judge) -> bool:
    return same_text(text, truth, lang) or judge(text, truth, lang)


def key_accepts(answer: str, entry: Entry, lang: str, *, may_stray: bool = False) -> bool:
    if not (terms := read_terms(entry.key, lang)):
        return False
    if entry.pos == "verb":
        answer = rewritten(answer, language(lang).infinitives)
    said, truth = mended(tokens(answer, lang), terms, lang), tokens(entry.truth, lang)
    ways = [[find(idea, said, lang) for idea in way] for way in terms.ways]
    if not any(map(all, ways)):
        return False
    fitting = on_topic(said, truth, terms, ways, lang) if entry.pos == "noun" else ways
    if not (met := [found for found in fitting if all(found)]):
        return False
    touched = {place for found in ways for spans in found for span in spans for place in span}
    return (
        not _is_refused(said, terms, ways, lang)
        and not _hedges(said, truth, touched, lang)
        and _survives_negations(said, truth, met, touched, lang)
        and (may_stray or not strays_off(said, truth, terms, ways, entry.pos, lang))
    )


def _is_refused(said: Sequence[Token], terms: Terms, ways: list[Found], lang: str) -> bool:
    """A refusing word does not count inside a phrase that the key wants, or if it is a wanted word too."""
    phrases = [span for found in ways for spans in found for span in spans if len(span) > 1]
    wanted = {term[0].text for way in terms.ways for idea in way for term in idea if len(term) == 1}
    for term in terms.refusals:
        for span in find((term,), said, lang):
            word = said[span.start]
            other_negation = NEGATION in word.forms and word.text != term[0].text
            if len(span) == 1 and (word.text in wanted or other_negation):
                continue
            if not any(set(span) < set(phrase) for phrase in phrases):
                return True
    return False


def _hedges(said: Sequence[Token], truth: Sequence[Token], touched: set[int], lang: str) -> bool:
    grammar = language(lang).grammar
    true = all_forms(truth)
    content = [(place, token) for place, token in enumerate(said) if token.text not in grammar]
    related = {token.part for place, token in content if place in touched or token.forms & true}
    return len({token.part for _, token in content} - related) > _MOST_UNRELATED_PARTS


def _survives_negations(
    said: Sequence[Token], truth: Sequence[Token], met: list[Found], touched: set[int], lang: str
) -> bool:
    negations = {place for place, token in enumerate(said) if NEGATION in token.forms}
    if not negations:
        return True
    expected = negations & touched or any(NEGATION in token.forms for token in truth)
    if not expected or (is_doubled(said) and not is_doubled(truth)):
        return False
    strays = unlike_the_truth(said, truth, lang)
    for found in met:
        asked = negations & {place for spans in found for span in spans for place in span}
        # A way that asks for a negation accounts for one, unless the truth's own already has.
        excused = min(asked) if asked and asked <= strays.keys() else None
        denied = {place for start, places in strays.items() if start != excused for place in places}
        if all(any(span.start not in denied for span in spans) for spans in found):
            return True
    return False
