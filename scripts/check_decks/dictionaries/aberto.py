"""Dicionário Aberto: a zip with a text for each letter, a paragraph for each entry."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

# "*Word*," or "* *Word*,^2"
_HEADWORD = re.compile(r"(?:\* +)?\*([^*\n]+)\*")


def read(archive: Path) -> Iterator[tuple[str, str]]:
    with ZipFile(archive) as texts:
        for name in texts.namelist():
            # The files with longer names list people and places.
            if not PurePosixPath(name).match("?.txt"):
                continue
            for paragraph in re.split(r"\n\s*\n", texts.read(name).decode("utf-8-sig")):
                entry = paragraph.strip()
                if headword := _HEADWORD.match(entry):
                    yield headword[1], entry[headword.end() :].lstrip(", \r\n")
