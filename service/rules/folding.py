"""Text without its case and accents, for comparing."""

import unicodedata

import regex

# In other scripts a mark is a vowel or makes another letter, so it stays.
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{M}+")


def fold(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed))
