"""Quiets shouting and a phone's automatic capital, and leaves names and acronyms as they were typed."""

import regex

from service.rules.languages.style import capitals_of, in_any_language, style_of

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_CAPITALISED = regex.compile(r"(?<=[\w,] )\p{Lu}\p{Ll}+")
# "Lady Catherine", "St. Peter", "McDonald", "J. Smith", "X-ray".
_STARTS_A_NAME = regex.compile(r"\p{Lu}\p{Ll}+\.? \p{Lu}\p{Ll}|\p{L}+\p{Lu}|\p{Lu}[.\d-]")
_SENTENCE_END = regex.compile(r"(\w+)(['’]?)([.!?]+) (?=\w)")
_ROMAN_NUMERAL = regex.compile(r"X{0,2}(?:IX|IV|V?I{0,3})")
LONGEST_ACRONYM = 5


def calm(text: str, lang: str) -> str:
    words = text.split()
    title_case = len(words) > 2 and all(word[0].isupper() for word in words)
    shouted = text.isupper() and len(words) > 1

    def quiet(found: regex.Match[str]) -> str:
        word = found[0]
        in_capitals = word.isupper() and len(word) > 1
        if not (in_capitals or shouted or title_case) or (in_capitals and _is_acronym(word, lang, shouted)):
            return word
        return word.capitalize() if word.capitalize() in capitals_of(lang).names else word.lower()

    return _WORD.sub(quiet, text)


def continuing(text: str, lang: str, context: str = "") -> str:
    """`text` as the middle of a sentence. A word that `context` capitalises is a name too."""
    first = _WORD.match(text)
    if first is None or not first[0][0].isupper():
        return text
    word, capitals, style = first[0], capitals_of(lang), style_of(lang)
    short = word.lower() in capitals.short_words and word.lower() not in style.abbreviations | style.titles
    is_name = word in capitals.names or (
        (word.isupper() or not short)
        and (_STARTS_A_NAME.match(text) or word in _CAPITALISED.findall(context))
    )
    return text if is_name else text[0].lower() + text[1:]


def one_sentence(text: str, lang: str) -> str:
    """No card has a second sentence, so a player's is joined to the first."""
    for end in reversed(list(_SENTENCE_END.finditer(text))):
        word = end[1].lower()
        if end[3] != "." or not (len(word) == 1 or word in in_any_language("abbreviations")):
            text = f"{text[: end.start(3)]}, {continuing(text[end.end() :], lang)}"
    return text


def with_fixed_capitals(text: str, lang: str) -> str:
    always = style_of(lang).always_capital
    return always.sub(lambda word: word[0].upper(), text) if always else text


def _is_acronym(word: str, lang: str, among_shouting: bool) -> bool:
    capitals = capitals_of(lang)
    everyday = word.lower() in capitals.short_words
    if word in style_of(lang).acronyms or _ROMAN_NUMERAL.fullmatch(word):
        return not (among_shouting and everyday)
    unknown = not everyday and word.capitalize() not in capitals.names
    return unknown and not among_shouting and len(word) <= LONGEST_ACRONYM
