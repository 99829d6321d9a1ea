"""Comparing texts without regard to case, accents or punctuation."""

import re
import unicodedata


def fold(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))


def tokens(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def shared_run(ours: str, theirs: str, length: int) -> str | None:
    """The first run of `length` words that both texts hold."""
    their_runs = set(_runs(theirs, length))
    return next((run for run in _runs(ours, length) if run in their_runs), None)


def _runs(text: str, length: int) -> list[str]:
    words = tokens(text)
    return [" ".join(words[start : start + length]) for start in range(len(words) - length + 1)]
