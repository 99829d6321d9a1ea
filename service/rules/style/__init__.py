"""One style for every option, so that the truth does not stand out."""

import unicodedata

import regex

from service.rules.languages.style import style_of
from service.rules.style.capitals import calm, one_sentence
from service.rules.style.labels import (
    BRACKETED,
    BRACKETED_LABEL,
    LEADING_LABEL,
    LONG_LABEL,
    PART_OF_SPEECH,
    SHORT_LABEL,
    USAGE,
    without_brackets,
    without_labels,
)
from service.rules.style.likeness import MEANINGFUL, likeness

__all__ = [
    "BRACKETED",
    "BRACKETED_LABEL",
    "LONG_LABEL",
    "MEANINGFUL",
    "PART_OF_SPEECH",
    "SHORT_LABEL",
    "USAGE",
    "cut_off",
    "cut_off_tail",
    "likeness",
    "tidy",
    "trim",
]

PLAIN_PUNCTUATION = str.maketrans({"’": "'", "‘": "'", "´": "'", "`": "'", "–": " - ", "—": " - "})
LINK = regex.compile(
    r"(?:\b[a-z]{2,8}://|\bwww\.|\bt\.me/)[^\s)\]]+|\b[\w-]+\.(?:com|org|net|io)\b[^\s)\]]*", regex.I
)
EMOJI = regex.compile(
    r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Cc}\u2800]|(?<!\S)[:;]-?[()DP]+(?!\S)"
)
INVISIBLE = regex.compile(r"(?![\u200c\u200d](?<=\p{L}.)\p{L})[\p{Default_Ignorable_Code_Point}\p{Cf}\u20e3]")
PILED_MARKS = regex.compile(r"(?<=\p{M}{3})\p{M}+")
DECORATION = regex.compile(r"[\"“”„«»‹›*_~]|\|\||\(\s*\)|\[\s*\]|(?<![\w<])[/@#]+(?=\w)")
SINGLE_QUOTED = regex.compile(r"(?<!\w)'(\w.*?)'(?!\w)")
EDGE_PUNCTUATION = regex.compile(r"^[\s.,;:!?…¡¿•>=-]+|[\s.,;:!?…-]+$")
REPEATED_MARKS = regex.compile(r"([,;:!?])[,;:!?]+")
SPACE_BEFORE_MARK = regex.compile(r" +(?=[,;.:!?)])")
NO_SPACE_AFTER_MARK = regex.compile(r"(?<=\p{L}[,;:!?]|\p{L}{2}\.)(?=\p{L})")
# Fancy letters become plain ones, but "½", "m²" and "nº" would change their meaning.
NORMALISED = regex.compile(r"[^\p{No}ºª]+")
WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")


def tidy(text: str, lang: str = "en") -> str:
    """Everything but the first letter, which each game settles. Empty if no words are left."""
    text = NORMALISED.sub(lambda run: unicodedata.normalize("NFKC", run[0]), EMOJI.sub(" ", text))
    text = PILED_MARKS.sub("", INVISIBLE.sub("", text.translate(PLAIN_PUNCTUATION)))
    text = SINGLE_QUOTED.sub(r"\1", DECORATION.sub("", LINK.sub(" ", text)))
    text = LEADING_LABEL.sub("", trim(without_labels(trim(text))))
    text = REPEATED_MARKS.sub(r"\1", SPACE_BEFORE_MARK.sub("", without_brackets(text)))
    # A space after the mark also stops a chat app from reading "a.bc" as a link.
    text = trim(NO_SPACE_AFTER_MARK.sub(" ", text))
    return one_sentence(calm(text, lang), lang) if likeness(text) else ""


def trim(text: str) -> str:
    return EDGE_PUNCTUATION.sub("", text)


def cut_off(text: str, repeated: str) -> str:
    """`text` without `repeated` at its start, however that is cased or punctuated."""
    wanted, found = likeness(repeated), ""
    for word in WORD.finditer(text):
        found += likeness(word[0])
        if found == wanted:
            return trim(text[word.end() :])
        if not wanted.startswith(found):
            break
    return text


def cut_off_tail(text: str, opening: str, truth: str, lang: str) -> str:
    """`text` without the opening at its start, or as many of the opening's last words as it repeats."""
    if (rest := cut_off(text, opening)) != text:
        return rest
    words = WORD.findall(opening)
    # After a comma, one word may well begin the next clause too.
    stop = len(words) - opening.rstrip().endswith((",", ";", ":"))
    for tail in (" ".join(words[start:]) for start in range(1, stop)):
        # Where the author says it twice, anyone may.
        meant = likeness(tail) in style_of(lang).doubled
        if (rest := cut_off(text, tail)) not in (text, "") and not meant and cut_off(truth, tail) == truth:
            return rest.removeprefix("'")
    return text
