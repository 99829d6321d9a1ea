"""The standings: a card for each pawn with its name, its total and what it has just won."""

import math
from collections.abc import Sequence

from PIL import Image

from service.text.board import palette
from service.text.board.layout import MARGIN, WIDTH
from service.text.board.lettering import fitted_label, short_label
from service.text.board.pawns import Piece, sprite
from service.text.board.shapes import Box, centre, rounded

_MOST_IN_ONE_COLUMN = 7
_GAP = 8


def standings_height(count: int) -> int:
    _, rows, pitch = _grid(count)
    return rows * pitch - _GAP + MARGIN if count else 0


def draw_standings(image: Image.Image, top: int, pieces: Sequence[Piece], length: int) -> None:
    columns, rows, pitch = _grid(len(pieces))
    stride = (WIDTH - 2 * MARGIN + _GAP) // columns
    for i, piece in enumerate(pieces):
        x, y = MARGIN + i // rows * stride, top + i % rows * pitch
        leads = piece.pawn.position == pieces[0].pawn.position > 0
        _draw_card(image, (x, y, x + stride - _GAP, y + pitch - _GAP), piece, length, leads=leads)


def _grid(count: int) -> tuple[int, int, int]:
    """Columns, rows, and the distance from one row to the next."""
    return (1, count, 96) if count <= _MOST_IN_ONE_COLUMN else (2, math.ceil(count / 2), 76)


def _draw_card(image: Image.Image, box: Box, piece: Piece, length: int, *, leads: bool) -> None:
    left, top, right, bottom = box
    pawn, middle, roomy = piece.pawn, (top + bottom) // 2, bottom - top > 80
    size, figure, pad = (40, 54, 20) if roomy else (32, 44, 10)
    rounded(image, box, 18, palette.CARD)
    centre(
        image, sprite(piece.colour, piece.monogram, figure, palette.PAPER), left + pad + figure // 2, middle
    )

    total = short_label(str(pawn.position), size + 6, palette.GOLD if leads else palette.WHITE)
    centre(image, total, right - pad - 2 - total.width // 2, middle)
    left, right = left + figure + 2 * pad, right - pad - max(total.width, size * 3 // 2) - 8
    gain = short_label(f"{pawn.gained:+d}", size - 8, palette.INK)
    half = gain.width // 2 + pad // 2
    if pawn.gained:
        rounded(image, (right - 2 * half, middle - size // 2, right, middle + size // 2), size, palette.GOLD)
        centre(image, gain, right - half, middle)
    # The same on every card, so that the bars compare.
    bar_end = right - size * 2 - pad // 2
    name_end = right - (2 * half if pawn.gained else 0) - 6

    name = fitted_label(pawn.name, size, palette.WHITE, max(name_end - left, size))
    centre(image, name, left - 2 + name.width // 2, middle - size // 4)
    _draw_bar(image, (left, bottom - size // 2 + 2, bar_end, bottom - size // 4), piece, length)


def _draw_bar(image: Image.Image, box: Box, piece: Piece, length: int) -> None:
    """The way to the finish, with this round's stretch in gold."""
    left, top, right, bottom = box
    pawn = piece.pawn
    rounded(image, box, 4, palette.GROOVE)
    for position, colour in ((pawn.position, palette.GOLD), (pawn.position - pawn.gained, palette.TRAVELLED)):
        if (reach := (right - left) * min(position, pawn.position, length) // length) > 0:
            rounded(image, (left, top, left + reach, bottom), 4, colour)
