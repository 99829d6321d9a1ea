"""WordNet 3.0's data files."""

import re
from collections.abc import Iterator
from pathlib import Path

_FILES = {"n": "data.noun", "v": "data.verb", "a": "data.adj"}


def synsets(folder: Path) -> Iterator[tuple[str, list[str], str]]:
    """Each synset's name (like 00001740-n), words and gloss."""
    for pos, name in _FILES.items():
        for line in (folder / name).read_text(encoding="utf-8").splitlines():
            if not line[:1].isdigit():
                continue
            head, _, gloss = line.partition("|")
            offset, _, _, count, *rest = head.split()
            # An adjective may carry its position, as in "galore(ip)".
            words = [re.sub(r"\(\w+\)$", "", word) for word in rest[: 2 * int(count, 16) : 2]]
            yield f"{offset}-{pos}", words, gloss.strip()


def read(folder: Path) -> Iterator[tuple[str, str]]:
    for name, words, gloss in synsets(folder):
        for word in words:
            yield word, f"({name[-1]}) {gloss}"
