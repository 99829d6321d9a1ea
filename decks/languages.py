"""Turns a language as people and files name it into its code."""

import re

from babel import Locale

from decks.errors import DeckError

_NAMED_IN = ("en", "pt", "it")
_THREE_LETTERS = {"eng": "en", "por": "pt", "ita": "it", "portugues": "pt", "ingles": "en"}


def language_code(name: str) -> str:
    """ "pt-BR", "Portuguese" and "português" are all "pt"; what names no language is ""."""
    first = re.split(r"[-_,;( ]", name.strip().casefold())[0]
    for locale in _NAMED_IN if first else ():
        for code, spelt in Locale(locale).languages.items():
            if len(code) == 2 and first in (code, spelt.casefold()):
                return str(code)
    return _THREE_LETTERS.get(first, "")


def chosen_language(name: str) -> str:
    code = language_code(name)
    if name.strip() and not code:
        raise DeckError("deck-error-language", value=name[:40])
    return code
