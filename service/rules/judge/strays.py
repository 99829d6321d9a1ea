"""Words that a card does not account for, and whether they make an answer another definition.

A key finds its words anywhere, so "allergic to flour" meets the key of "floury". What gives such an answer
away is the rest of it. One that only echoes the truth's words has shown nothing by them, and may bring no
others. One in the key's other words has shown that it knows, and may add details, but not as its main point.
"""

from service.rules.judge.compounds import head_nouns
from service.rules.judge.echoes import has_another_head, is_its_handler, is_its_part, is_rearranged, quotes
from service.rules.judge.forms import forms_said
from service.rules.judge.terms import Found, Span, Terms, as_one_word, find
from service.rules.judge.tokens import Text, all_forms
from service.rules.languages import language


def strays_off(said: Text, truth: Text, terms: Terms, ways: list[Found], pos: str, lang: str) -> bool:
    """Whether an answer that meets the key is still about something else."""
    if not language(lang).padding or _is_a_whole_way(said, ways, lang):
        return False
    if pos == "noun" and is_its_handler(said, truth, lang):
        return True
    ways = [[[_with_both_halves(span, said, lang) for span in spans] for spans in found] for found in ways]
    keyed, own = _places(ways), _own_words(said, truth, lang)
    strays, compared = own - keyed, _comparison(said, ways, lang)
    fresh = _fresh(said, truth, terms, own & keyed, lang)
    met, kinds = [found for found in ways if all(found)], _places([found[:1] for found in ways])
    head_first = language(lang).adjectives_either_side
    if pos == "adjective":
        strays -= _bearer(said, lang)
    if pos == "noun" and fresh.isdisjoint(_places(met)):
        # The truth's words alone met the key, so they must still name its thing: "a room above a dungeon".
        named = _places([found for found in met if len(found) == 1])
        # Where the head comes first, no compound can pass off one of the key's kinds as another thing.
        if has_another_head(said, truth, kinds if head_first else named, lang):
            return True
        if head_first:
            strays -= _epithets(said, named, lang)
    if fresh and pos == "noun":
        return is_its_part(said, truth, kinds, lang) or _names_another(said, kinds, strays, len(fresh), lang)
    if fresh:
        return _is_outweighed(said, keyed, strays - compared, lang)
    if all_forms(truth).isdisjoint(language(lang).likenesses):
        strays -= compared
    changed = bool(strays) and not quotes(said, truth, lang)
    return changed or is_rearranged(said, truth, pos == "verb", lang)


def _is_a_whole_way(said: Text, ways: list[Found], lang: str) -> bool:
    """The key's author has vouched for this very phrase."""
    words = {place for place, token in enumerate(said) if token.text not in language(lang).grammar}
    phrases = (span for found in ways if len(found) == 1 for span in found[0] if len(span) > 1)
    return any(words.issubset(span) for span in phrases)


def _epithets(said: Text, named: set[int], lang: str) -> set[int]:
    """A noun that is enough for the key may take an adjective: "amante clandestino"."""
    return {place + 1 for place in named & head_nouns(said, lang)}


def _bearer(said: Text, lang: str) -> set[int]:
    """Asked for an adjective, a player may first say what it describes: "cavalo de casco duro"."""
    data = language(lang)
    first = next((place for place, token in enumerate(said) if token.text not in data.articles), 0)
    following = said[first + 1 : first + 2]
    return {first} if any(token.text in data.descriptions for token in following) else set()


def _names_another(said: Text, kinds: set[int], strays: set[int], fresh: int, lang: str) -> bool:
    """Whether the head is a stray.

    Two of the key's words excuse a kind of thing that it did not foresee, but not one that makes a compound
    with its own kind: "a dugout paddle".
    """
    heads = head_nouns(said, lang)
    if not heads or not heads <= _weighty(said, strays, lang):
        return False
    return fresh < 2 or any(place - 1 in kinds for place in heads)


def _is_outweighed(said: Text, keyed: set[int], strays: set[int], lang: str) -> bool:
    """One word cannot carry a phrase: "to bore someone with talk" is not to drill.

    Nor can any number carry one that a stray governs: "afraid of lakes and ponds".
    """
    weighty, links = _weighty(said, strays, lang), language(lang).links
    governed = any(place + 1 < min(keyed) and said[place + 1].text in links for place in weighty)
    # After a comma or an "and", a stray is only a second try at the meaning.
    telling = _telling(said, keyed, lang) or keyed
    attached = {place for place in weighty if any(_in_one_phrase(said, place, at, lang) for at in telling)}
    return governed or (bool(attached) and len(_telling(said, keyed, lang)) <= 1)


def _in_one_phrase(said: Text, one: int, other: int, lang: str) -> bool:
    between = said[min(one, other) : max(one, other) + 1]
    joints = language(lang).conjunctions
    return between[0].part == between[-1].part and not any(token.text in joints for token in between)


def _places(ways: list[Found]) -> set[int]:
    return {place for found in ways for spans in found for span in spans for place in span}


def _with_both_halves(span: Span, said: Text, lang: str) -> Span:
    """A key finds "seabird" at the first word of "sea bird"."""
    if said[span[-1]].forms == forms_said(said[span[-1]].text, lang):
        return span
    joined = as_one_word(said[span.stop - 1 : span.stop + 1], lang)
    return span if said[span[-1]].forms.isdisjoint(joined) else range(span.start, span.stop + 1)


def _own_words(said: Text, truth: Text, lang: str) -> set[int]:
    """The places of words that are neither the truth's nor padding. Links count: "a ball on a string"."""
    data = language(lang)
    true = all_forms(truth)
    kin = (group for group in data.near_synonyms if not true.isdisjoint(group))
    adverbs = (token.text for token in said if data.adverb and data.adverb.fullmatch(token.text))
    idle = true.union(*kin, adverbs, data.likenesses, data.grammar - data.links)
    line = " ".join(token.text for token in said)
    padded = (
        range(line.count(" ", 0, match.start()), line.count(" ", 0, match.end()) + 1)
        for match in (data.padding.finditer(line) if data.padding else ())
    )
    return {place for place, token in enumerate(said) if token.forms.isdisjoint(idle)}.difference(*padded)


def _comparison(said: Text, ways: list[Found], lang: str) -> set[int]:
    """Once the meaning is given, anything may follow "like"."""
    likenesses = language(lang).likenesses
    given = min(max(min(span.stop for span in spans) for spans in found) for found in ways if all(found))
    starts = (place for place in range(given, len(said)) if said[place].text in likenesses)
    return set(range(next(starts, len(said)), len(said)))


def _fresh(said: Text, truth: Text, terms: Terms, places: set[int], lang: str) -> set[int]:
    """Those of the places where a term of the key stands that the truth lacks."""
    if not (telling := _telling(said, places, lang)):
        return telling
    present = (term for way in terms.ways for idea in way for term in idea if any(map(term[0].takes, said)))
    lacking = tuple(term for term in present if not find((term,), truth, lang))
    return {place for span in find(lacking, said, lang) for place in span} & telling


def _telling(said: Text, places: set[int], lang: str) -> set[int]:
    """Those of the places whose words have a meaning of their own."""
    data = language(lang)
    return {
        at for at in places if said[at].text not in data.grammar and not said[at].forms & data.light_words
    }


def _weighty(said: Text, places: set[int], lang: str) -> set[int]:
    return {place for place in places if said[place].forms.isdisjoint(language(lang).weightless)}
