"""A MyThes thesaurus: its encoding, then each "headword|count" followed by that many senses."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path


def read(file: Path) -> Iterator[tuple[str, str]]:
    encoding, _, body = file.read_bytes().partition(b"\n")
    lines = iter(body.decode(encoding.decode().strip()).splitlines())
    for line in lines:
        word, _, count = line.rpartition("|")
        if count.strip().isdigit():
            for sense in islice(lines, int(count)):
                yield word, sense.replace("|", ", ")
