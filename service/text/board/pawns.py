"""Pawns. Each wears a monogram that no other has, so that colour is never the only difference."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from PIL import Image, ImageDraw

from service.text.board import palette
from service.text.board.lettering import drawable, graphemes, short_label
from service.text.board.palette import Colour
from service.text.board.shapes import OVERSAMPLE

TALLNESS = 1.36

# These Cyrillic and Greek capitals would make a second, identical monogram.
_LOOKALIKES = str.maketrans("АВЕКМНОРСТХΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEKMHOPCTXABEZHIKMNOPTYX")


@dataclass(frozen=True)
class Pawn:
    name: str
    colour: str
    position: int
    # Points won in the round just played, already counted in the position.
    gained: int = 0


@dataclass(frozen=True)
class Piece:
    """A pawn as it is drawn."""

    pawn: Pawn
    colour: Colour
    monogram: str


def pieces(pawns: Sequence[Pawn]) -> list[Piece]:
    """The pawns, leader first."""
    monograms: dict[int, str] = {}
    # By name, so that a pawn keeps its monogram from round to round.
    for i in sorted(range(len(pawns)), key=lambda i: (pawns[i].name, pawns[i].colour)):
        monograms[i] = next(mark for mark in _monograms(pawns[i].name) if mark not in monograms.values())
    drawn = (
        Piece(pawn, palette.PAWNS.get(pawn.colour, palette.PAWNS["grey"]), monograms[i])
        for i, pawn in enumerate(pawns)
    )
    return sorted(drawn, key=lambda piece: -piece.pawn.position)


@lru_cache(maxsize=256)
def sprite(colour: Colour, monogram: str, width: int, rim: Colour) -> Image.Image:
    outline, body, head = _masks(width)
    picture = Image.new("RGBA", outline.size, rim)
    picture.paste(palette.mix(colour, palette.INK, 0.2), mask=body)
    picture.paste(colour, mask=head)
    picture.putalpha(outline)
    size = round(width * (0.3 if len(graphemes(monogram)) == 1 else 0.24)) * 2
    label = short_label(monogram, size, palette.ink_on(colour))
    if label.width > (room := round(width * 0.84)):
        label = label.resize((room, label.height))
    picture.alpha_composite(label, ((width - label.width) // 2, (width - label.height) // 2))
    return picture


def _monograms(name: str) -> Iterator[str]:
    words = [letters for word in drawable(name).split() if (letters := _letters(word))] or [["?"]]
    first, *others = words
    initial = _capital(first[0])
    yield initial
    yield from (initial + _capital(word[0]) for word in others)
    yield from (initial + letter.lower() for letter in first[1:])
    yield from (f"{initial}{n}" for n in count(2))


def _capital(letter: str) -> str:
    return graphemes(drawable(letter.upper()) or letter)[0].translate(_LOOKALIKES)


def _letters(word: str) -> list[str]:
    return [grapheme for grapheme in graphemes(word) if grapheme[0].isalnum()]


@lru_cache(maxsize=16)
def _masks(width: int) -> list[Image.Image]:
    """The whole outline, then the body and the head within it."""
    unit, height = width * OVERSAMPLE, round(width * TALLNESS) * OVERSAMPLE
    outline, body, head = masks = [Image.new("L", (unit, height)) for _ in range(3)]
    rim = max(2.2 * OVERSAMPLE, unit * 0.035)
    for mask, inset in ((outline, 0.0), (body, rim)):
        draw = ImageDraw.Draw(mask)
        neck, foot, ankle = unit * 0.33 + inset, unit * 0.17 + inset, height - unit * 0.13
        draw.polygon(
            [(neck, unit * 0.8), (unit - neck, unit * 0.8), (unit - foot, ankle), (foot, ankle)], 255
        )
        base = (unit * 0.08 + inset, height - unit * 0.22 + inset, unit * 0.92 - inset, height - 1 - inset)
        draw.rounded_rectangle(base, unit * 0.1 - inset * 0.8, 255)
    ImageDraw.Draw(outline).ellipse((0, 0, unit - 1, unit - 1), 255)
    ImageDraw.Draw(body).ellipse((0, 0, unit - 1, unit - 1), 0)
    ImageDraw.Draw(head).ellipse((rim, rim, unit - 1 - rim, unit - 1 - rim), 255)
    return [mask.reduce(OVERSAMPLE) for mask in masks]
