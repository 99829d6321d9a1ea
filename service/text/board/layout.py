"""Where the track's spaces and pawns go. Rows grow to hold their crowds, so no pawn ever hides another."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from service.text.board.pawns import TALLNESS, Piece
from service.text.board.shapes import Box

WIDTH = 960
MARGIN = 20
# The spaces lie between these, leaving room for the bends.
LEFT, RIGHT = 84, WIDTH - 84
GAP = 6

_ROW_GAP = 22
# How far a pawn's foot reaches into its space.
_FOOTING = 9
_PAWN_WIDTHS = (96, 80, 64, 54, 46)


@dataclass(frozen=True)
class Layout:
    # Each row's spaces by number, in the order of travel: rightward, then leftward, and so on.
    rows: list[dict[int, Box]]
    places: list[tuple[Piece, Box]]
    bottom: int


def lay_out(length: int, pieces: Sequence[Piece]) -> Layout:
    crowds: dict[int, list[Piece]] = defaultdict(list)
    for piece in pieces:
        crowds[min(max(piece.pawn.position, 0), length)].append(piece)
    rows = _rows(length)
    depth = 72 if len(rows) <= 4 else 58 if len(rows) <= 6 else 50
    width = _pawn_width(rows, crowds)
    height = round(width * TALLNESS)
    # The heads in front cover only the feet of those behind.
    step = width + 3

    spaces, places, y = [], [], MARGIN + 10
    for row in rows:
        tiers = {number: _tiers(crowds[number], _room(row, number, crowds) // width) for number in row}
        tallest = max(map(len, tiers.values()))
        y += _ROW_GAP + (height - _FOOTING + (tallest - 1) * step if tallest else 0)
        y += 26 if not tallest and len(rows) <= 4 else 0
        spaces.append({number: (left, y, right, y + depth) for number, (left, right) in row.items()})
        for number, (left, right) in row.items():
            for level, tier in reversed(list(enumerate(tiers[number]))):
                x, top = (left + right - len(tier) * width) // 2, y + _FOOTING - height - level * step
                places += [
                    (piece, (x + i * width, top, x + (i + 1) * width, top + height))
                    for i, piece in enumerate(tier)
                ]
        y += depth
    return Layout(spaces, places, y + 40)


_Row = dict[int, tuple[int, int]]


def _rows(length: int) -> list[_Row]:
    """Each space's left and right edge. Start and the finish are double, to hold a word."""
    slots = length + 3
    count = math.ceil(slots / (6 if slots <= 24 else 8 if slots <= 48 else 12))
    numbers: list[list[int]] = [[] for _ in range(count)]
    for number in range(length + 1):
        numbers[(number + 1) * count // slots].append(number)
    rows = []
    for index, row in enumerate(numbers):
        marks = [0, *accumulate(2 if number in (0, length) else 1 for number in row)]
        total = marks[-1]
        if index % 2:
            marks = [total - mark for mark in marks]
        edges = [LEFT + (RIGHT - LEFT + GAP) * mark // total for mark in marks]
        rows.append({n: (min(edges[i : i + 2]), max(edges[i : i + 2]) - GAP) for i, n in enumerate(row)})
    return rows


def _room(row: _Row, number: int, crowds: dict[int, list[Piece]]) -> int:
    """A crowd may lean over the next spaces when nobody stands on them."""
    left, right = row[number]
    hemmed_in = any(crowds.get(other) for other in (number - 1, number + 1) if other in row)
    return right - left + GAP + (0 if hemmed_in else 48)


def _pawn_width(rows: list[_Row], crowds: dict[int, list[Piece]]) -> int:
    """The largest that fits every space and does not make the picture too tall."""
    for width in _PAWN_WIDTHS:
        abreast = [{n: _room(row, n, crowds) // width for n in row if crowds.get(n)} for row in rows]
        if all(all(row.values()) for row in abreast):
            tiers = [max((math.ceil(len(crowds[n]) / row[n]) for n in row), default=0) for row in abreast]
            if sum(tiers) * width <= 330:
                return width
    return _PAWN_WIDTHS[-1]


def _tiers(crowd: list[Piece], abreast: int) -> list[list[Piece]]:
    return [crowd[i : i + abreast] for i in range(0, len(crowd), max(abreast, 1))]
