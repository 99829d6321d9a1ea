"""A list and a very small novel of our own, and the files that people would make of them."""

from collections.abc import Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from decks.errors import DeckError
from decks.reading import read_deck

WORDS = [
    ("snood", "a net for the hair, worn at the back"),
    ("floccose", "covered in woolly tufts"),
    ("absquatulate", "to leave in a hurry; to bolt"),
    ("cafuné", "a caress of the hair, as in São Paulo"),
    ("will-o'-the-wisp", 'a so-called "ghost light"'),
    ("pichorra", "a small jug with a spout"),
]
PROSE = [
    "The harbour master had a laugh like a drawer full of spoons.",
    "Nobody in the village trusted the new doctor, because he owned a second umbrella.",
    "My aunt believed that every illness could be cured with a brisk walk and an onion.",
    "A sensible woman never travels to the coast without a cold chicken.",
    "The mayor entered the ballroom as if he had come to read the meter.",
]
FOREIGN = "The editor of these pages has always admired a writer who behaves like a stubborn walrus."
HEADER = """The Project Gutenberg eBook of The Salt Bell

Title: The Salt Bell
Author: Ada Quill (1801-1870)
Release Date: May 1, 2001 [EBook #{number}]
Language: English

"""
START = "*** START OF THE PROJECT GUTENBERG EBOOK THE SALT BELL ***"
END = "*** END OF THE PROJECT GUTENBERG EBOOK THE SALT BELL ***"
CHAPTER = f"{' '.join(PROSE[:3])}\n\n{' '.join(PROSE[3:])}"


def gutenberg(body: str = CHAPTER, *, start: str = START, end: str = END, number: str = "7") -> bytes:
    text = f"{HEADER.format(number=number)}{FOREIGN}\n\n{start}\n\n{body}\n\n{end}\n\n{FOREIGN}\n"
    return text.replace("\n", "\r\n").encode()


def table(rows: Sequence[Sequence[str]], separator: str = ",") -> str:
    def cell(text: str) -> str:
        return '"' + text.replace('"', '""') + '"' if separator in text or '"' in text else text

    return "".join(separator.join(map(cell, row)) + "\n" for row in rows)


def workbook(**sheets: Sequence[Sequence[object]]) -> bytes:
    book, file = Workbook(), BytesIO()
    book.remove(book.worksheets[0])
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def archive(members: dict[str, str]) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file.getvalue()


def epub(body: str, extra: dict[str, str] | None = None) -> bytes:
    package = """<package xmlns="http://www.idpf.org/2007/opf" xmlns:dc="http://purl.org/dc/elements/1.1/">
      <metadata><dc:creator id="t">Tom Turner</dc:creator><meta refines="#t" property="role">trl</meta>
      <dc:creator>Ada Quill</dc:creator><dc:title>The Salt Bell</dc:title><dc:language>en-GB</dc:language>
      </metadata><manifest><item id="a" href="text/one%20a.xhtml" media-type="application/xhtml+xml"/>
      </manifest><spine><itemref idref="a"/></spine></package>"""
    return archive(
        {
            "META-INF/container.xml": '<container><rootfile full-path="book/content.opf"/></container>',
            "book/content.opf": package,
            "book/text/one a.xhtml": f"<html><head><title>{FOREIGN}</title></head><body>{body}</body></html>",
            **(extra or {}),
        }
    )


def pairs(data: str | bytes, filename: str = "deck.csv", **options: str) -> list[tuple[str, str]]:
    reading = read_deck(data.encode() if isinstance(data, str) else data, filename, **options)
    return [(entry.prompt, entry.truth) for entry in reading.entries]


def quoted(data: str | bytes, filename: str = "book.txt", **options: str) -> set[str]:
    return {f"{opening} {ending}." for opening, ending in pairs(data, filename, **options)}


def refusal(data: str | bytes, filename: str = "deck.csv", **options: str) -> DeckError:
    with pytest.raises(DeckError) as raised:
        pairs(data, filename, **options)
    return raised.value
