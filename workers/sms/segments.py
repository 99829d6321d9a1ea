"""What a text costs. One character outside GSM-7 cuts a segment from 160 characters to 70."""

import string
import unicodedata

import regex
from anyascii import anyascii

_TWO_UNITS = frozenset("[\\]^{|}~€\f")
_GSM = _TWO_UNITS.union(
    string.ascii_letters,
    string.digits,
    string.punctuation.replace("`", ""),
    " \n\r¡£¤¥§¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ",
)

_PLAIN = {
    "'": "‘’‚‛′‹›`´ʼ",
    '"': "“”„‟″«»",
    "-": "‐‑‒–—―−•·‣◦▪",
    "...": "…",
    "x": "×",
    "/": "⁄÷",
    "->": "→",
    "<-": "←",
    "!!": "‼",
    "!?": "⁉",
    "(c)": "©",
    "(R)": "®",
    "\n": "\u2028\u2029\x85",
}
_PUNCTUATION = str.maketrans({fancy: plain for plain, group in _PLAIN.items() for fancy in group})
_SPACE = regex.compile(r"[\t\p{Zs}]")
_UNWANTED = regex.compile(
    r"""(?V1)[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\u20e3]
    | [\p{Default_Ignorable_Code_Point}--[\u200c\u200d]]
    # Persian and the Indic scripts spell with joiners.
    | (?<![[\p{L}\p{M}]--[\p{Latin}\p{Common}\ufe0f]])[\u200c\u200d]""",
    regex.VERBOSE,
)
_GAP = "\0"
# Italian writes a final accent this way when it has no key for it. A lone "À" is Portuguese.
_ITALIAN_CAPITAL = regex.compile(r"(?:[ÈÌÒÙ]|(?<=\p{L})À)(?!\p{L})")
_LATIN = regex.compile(r"(\p{Latin})\p{M}*")


def simplify(text: str, *, keep_accents: bool) -> str:
    """The text with as much of it in GSM-7 as can be. Other scripts are left as they are."""
    text = _SPACE.sub(" ", unicodedata.normalize("NFC", text).translate(_PUNCTUATION))
    text = _close_gaps(_UNWANTED.sub(_GAP, text))
    text = _ITALIAN_CAPITAL.sub(lambda found: anyascii(found[0]) + "'", text)
    if keep_accents:
        return text
    return _LATIN.sub(lambda found: found[1] if found[1] in _GSM else anyascii(found[1]), text)


def count_segments(text: str) -> int:
    """How many segments the text is billed as."""
    if _GSM.issuperset(text):
        sizes, whole, part = [1 + (char in _TWO_UNITS) for char in text], 160, 153
    else:
        sizes, whole, part = [1 + (ord(char) > 0xFFFF) for char in text], 70, 67
    if sum(sizes) <= whole:
        return 1
    # A character of two units is never split between parts.
    segments, used = 1, 0
    for size in sizes:
        if used + size > part:
            segments, used = segments + 1, 0
        used += size
    return segments


def _close_gaps(text: str) -> str:
    """Drop what was removed, with the space that set it off: "Ann 🦊: 3" becomes "Ann: 3"."""
    text = regex.sub(r"(?<![ \0]) [ \0]*\0(?=[,.:;!?)])", "", text)
    text = regex.sub(r"(?<=\()\0[ \0]*", "", text).replace(_GAP, "")
    return "\n".join(regex.sub(" +", " ", line).strip(" ") for line in text.split("\n")).strip()
