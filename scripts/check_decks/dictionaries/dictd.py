"""dictd's format: an index of base-64 offsets into one compressed text."""

import gzip
import string
from collections.abc import Iterator
from pathlib import Path

_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


def read(index: Path) -> Iterator[tuple[str, str]]:
    text = gzip.decompress(index.with_suffix(".dict.dz").read_bytes())
    for line in index.read_text(encoding="utf-8", errors="replace").splitlines():
        word, offset, length = line.split("\t")[:3]
        start = _number(offset)
        yield word, text[start : start + _number(length)].decode(errors="replace")


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) * 64**place for place, digit in enumerate(reversed(digits)))
