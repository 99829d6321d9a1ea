"""One style for every option, so that the truth does not stand out."""

import unicodedata

import regex

from service.rules.folding import fold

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
SHORT_LABEL = r"n|v|vb|vt|vi|adj|adv|s|sm|sf|m|f|t|tr|intr|agg|avv|sost|subst|arch|obs|fig|pl|ant|bot|zool"
PART_OF_SPEECH = (
    r"noun|verb|adjective|adverb|substantivo|verbo|adjetivo|advérbio|sostantivo|aggettivo|avverbio"
)
# Before a comma these are part of the meaning: "rare, precious".
USAGE = r"archaic|obsolete|rare|slang|informal|formal|plural|dialect|arcaico|gíria|raro|antico"
LONG_LABEL = f"{PART_OF_SPEECH}|{USAGE}"
BRACKETED_LABEL = regex.compile(rf"[(\[](?:(?:{SHORT_LABEL}|{LONG_LABEL})\b[.,\s]*)+[)\]]", regex.I)
LEADING_LABEL = regex.compile(
    rf"^(?:(?:{SHORT_LABEL})\.\s*|(?:{LONG_LABEL})(?:\s*[.:]\s*| - )|(?:{PART_OF_SPEECH}),\s*"
    r"|(?:[1-9]|[a-z])[.)]\s+)+(?=\S)",
    regex.I,
)
EDGE_PUNCTUATION = regex.compile(r"^[\s.,;:!?…¡¿•>=-]+|[\s.,;:!?…-]+$")
# The marks that folding leaves are vowels, as in Hindi.
MEANINGFUL = regex.compile(r"(?V1)[\p{L}\p{N}][[\p{Mn}\p{Mc}]--\p{Default_Ignorable_Code_Point}]*")
REPEATED_MARKS = regex.compile(r"([,;:!?])[,;:!?]+")
SPACE_BEFORE_MARK = regex.compile(r" +(?=[,;.:!?)])")
NO_SPACE_AFTER_MARK = regex.compile(r"(?<=\p{L}[,;:!?]|\p{L}{2}\.)(?=\p{L})")
BRACKETED = regex.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def likeness(text: str) -> str:
    """Equal for texts that differ only in case, spacing, punctuation or accents."""
    return "".join(MEANINGFUL.findall(fold(text)))


def tidy(text: str) -> str:
    """Everything but the first letter, which each game settles. Empty if no words are left."""
    text = unicodedata.normalize("NFKC", EMOJI.sub(" ", text)).translate(PLAIN_PUNCTUATION)
    text = PILED_MARKS.sub("", INVISIBLE.sub("", text))
    text = SINGLE_QUOTED.sub(r"\1", DECORATION.sub("", LINK.sub(" ", text)))
    text = " ".join(BRACKETED_LABEL.sub(" ", text).split())
    text = LEADING_LABEL.sub("", trim(text))
    text = REPEATED_MARKS.sub(r"\1", SPACE_BEFORE_MARK.sub("", text))
    # A space after the mark also stops a chat app from reading "a.bc" as a link.
    text = NO_SPACE_AFTER_MARK.sub(" ", text)
    if BRACKETED.fullmatch(text := trim(text)):
        text = trim(text[1:-1])
    return _calm(text) if likeness(text) else ""


def trim(text: str) -> str:
    return EDGE_PUNCTUATION.sub("", text)


def cut_off(text: str, repeated: str) -> str:
    """`text` without `repeated` at its start, however that is cased or punctuated."""
    wanted, found = likeness(repeated), ""
    for word in regex.finditer(r"[\p{L}\p{M}\p{N}]+", text):
        found += likeness(word[0])
        if found == wanted:
            return trim(text[word.end() :])
        if not wanted.startswith(found):
            break
    return text


def _calm(text: str) -> str:
    words = text.split()
    if text.isupper() or (len(words) > 2 and all(word[0].isupper() for word in words)):
        return text.lower()
    return regex.sub(r"\b\p{Lu}{2,}\b", lambda shout: shout[0].lower(), text)
