"""A compressed dictionary in Lingvo's DSL: each headword, then indented lines with [tags], then a gap."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

_MARKUP = re.compile(r"(?<!\\)\[[^\]]*\]|\\")


def read(file: Path) -> Iterator[tuple[str, str]]:
    with gzip.open(file, "rt", encoding="utf-16-le") as text:
        for block in text.read().split("\n\n"):
            word, _, body = block.partition("\n\t")
            if body:
                yield word, " ".join(_MARKUP.sub("", body).split())
