"""Players' names, made readable, harmless in a message and distinct from one another."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex

MAX_GRAPHEMES = 24
MAX_CODE_POINTS = 48
MAX_EMOJI = 3

_JOINING = (
    r"[\p{Arabic}\p{Syriac}\p{Mongolian}\p{Devanagari}\p{Bengali}\p{Gurmukhi}\p{Gujarati}\p{Oriya}"
    r"\p{Tamil}\p{Telugu}\p{Kannada}\p{Malayalam}\p{Sinhala}\p{Myanmar}\p{Khmer}]"
)
_PICTURE = r"\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?"
_EMOJI = regex.compile(
    rf"""\U0001f3f4[\U000e0061-\U000e007a]{{4,6}}\U000e007f  # the flag of Scotland, say
    | \p{{Regional_Indicator}}{{1,2}} | [0-9\#*]\ufe0f?\u20e3 | \p{{Emoji_Modifier}}
    | {_PICTURE}(?:\u200d{_PICTURE}){{0,3}}""",
    regex.VERBOSE,
)
_INVISIBLE = regex.compile(
    rf"""(?P<keep>{_EMOJI.pattern} | (?<={_JOINING})[\u200c\u200d](?={_JOINING}))
    | [\p{{C}}\p{{Default_Ignorable_Code_Point}}\u2800\ufffc\U0001d159]""",
    regex.VERBOSE,
)
# Vietnamese stacks two accents on a letter; Burmese and Tibetan stack more marks of their own.
_STRAY_MARKS = regex.compile(
    r"""(?V1)(?<![^\s])\p{M}+ | [\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20e2]{3,}
    | (?<=[\p{Latin}\p{Greek}\p{Cyrillic}]\p{M}{2}|\p{M}{4})\p{M}+ | (?<=(\p{M}))\1+""",
    regex.VERBOSE,
)
_LINKS = [
    (regex.compile(pattern), replacement)
    for pattern, replacement in [
        (r"@|:/+", " "),
        # Commands, hashtags and cashtags. "AC/DC", "Ke$ha" and "</b>" are none of these.
        (r"(?<![\p{L}\p{N}])(?:[#$]|(?<!<)/)[/#$]*(?=[\p{L}\p{N}_])", ""),
        # Domains and IP addresses, but not initials.
        (r"(?<=\S)\.(?=\p{L}\p{M}*\p{L}|\d+\.\d)", ". "),
        # Phone numbers, which other players should not see either.
        (r"\+?\(?\d(?:[ ().-]*\d){6,}", " "),
    ]
]
_LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТУХЅІЈԚԜаеорсухѕіјһԁԛԝӏк" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχ" + "ıłŁøØđĐ",
    "ABEKMHOPCTYXSIJQWaeopcyxsijhdqwlk" + "ABEZHIKMNOPTYXaikvopux" + "ilLoOdD",
)


def clean_name(raw: str) -> str:
    """The name as it may be shown, or "" if nothing visible is left. Markup is the caller's to escape."""
    name = raw[: 20 * MAX_CODE_POINTS]
    # Removing one thing can join its neighbours into another, so repeat until nothing changes.
    while (cleaner := _clean_once(name)) != name:
        name = cleaner
    return name


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it could be mistaken for a taken one or would vanish with its emoji."""
    used = {look for other in taken for look in _looks(other)}
    readable = all(_looks(name))
    if readable and used.isdisjoint(_looks(name)):
        return name
    numbered = (f"{_cut(name, spare=len(f' {n}'))} {n}".lstrip() for n in count(2 if readable else 1))
    return next(candidate for candidate in numbered if used.isdisjoint(_looks(candidate)))


def _clean_once(name: str) -> str:
    name = _INVISIBLE.sub(lambda found: found["keep"] or "", " ".join(name.split()))
    name = unicodedata.normalize("NFC", _STRAY_MARKS.sub("", unicodedata.normalize("NFD", name)))
    seen = count(1)
    name = _EMOJI.sub(lambda found: found[0] if next(seen) <= MAX_EMOJI else "", name)
    for pattern, replacement in _LINKS:
        name = pattern.sub(replacement, name)
    return _cut(" ".join(name.split()))


def _cut(name: str, spare: int = 0) -> str:
    graphemes = regex.findall(r"\X", name)[: MAX_GRAPHEMES - spare]
    while sum(map(len, graphemes)) > MAX_CODE_POINTS - spare:
        graphemes.pop()
    return "".join(graphemes).rstrip()


def _looks(name: str) -> set[str]:
    """The name as it reads and as it looks: Greek "Η" reads as "η" but looks like "H"."""
    # A keycap's digit survives in a text message.
    plain = _EMOJI.sub("", name.replace("\u20e3", ""))
    letters = regex.sub(r"[^\p{L}\p{N}\p{Mc}]", "", unicodedata.normalize("NFKD", plain))
    return {letters.casefold(), letters.translate(_LOOKALIKES).casefold()}
