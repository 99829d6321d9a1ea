"""The winding track, from Start to the finish."""

from itertools import pairwise

from PIL import Image

from service.text.board import palette
from service.text.board.layout import LEFT, MARGIN, RIGHT, WIDTH, Layout
from service.text.board.lettering import fitted_label, short_label
from service.text.board.pawns import sprite
from service.text.board.shapes import Box, centre, rounded

_ROAD = 16
_BEND = 44


def draw_track(image: Image.Image, layout: Layout, *, start: str, finish: str) -> None:
    rounded(image, (MARGIN, MARGIN, WIDTH - MARGIN, layout.bottom), 32, palette.PAPER)
    _draw_road(image, layout)
    spaces = {number: box for row in layout.rows for number, box in row.items()}
    taken = {piece.pawn.position for piece, _ in layout.places}
    length = len(spaces) - 1
    _draw_end(image, spaces.pop(0), start, palette.START, chequered=False)
    _draw_end(image, spaces.pop(length), finish, palette.FINISH, chequered=True)
    for number, box in spaces.items():
        if number in taken:
            fill, ink = palette.GOLD, palette.INK
        else:
            fill, ink = palette.SPACE if number % 5 else palette.FIFTH_SPACE, palette.NUMBER
        left, top, right, bottom = _draw_tile(image, box, fill)
        label = short_label(str(number), (bottom - top) // 4 * 2 + 6, ink)
        centre(image, label, (left + right) // 2, (top + bottom) // 2 + 2)
    for piece, (left, top, right, _) in layout.places:
        pawn = sprite(piece.colour, piece.monogram, right - left, palette.INK)
        image.paste(pawn, (left, top), pawn)


def _draw_road(image: Image.Image, layout: Layout) -> None:
    boxes = (next(iter(row.values())) for row in layout.rows)
    levels = [(top + bottom - _ROAD) // 2 for _, top, _, bottom in boxes]
    for index, (upper, lower) in enumerate(pairwise(levels)):
        # A bend is half of a rounded ring, on the outer side of the row.
        x = LEFT if index % 2 else RIGHT
        ring = Image.new("RGB", (2 * _BEND, lower + _ROAD - upper), palette.PAPER)
        rounded(ring, (0, 0, *ring.size), _BEND, palette.ROAD)
        inner = (_ROAD, _ROAD, ring.width - _ROAD, ring.height - _ROAD)
        rounded(ring, inner, _BEND - _ROAD, palette.PAPER)
        half = 0 if index % 2 else _BEND
        image.paste(ring.crop((half, 0, half + _BEND, ring.height)), (x - _BEND + half, upper))
    for y in levels:
        image.paste(palette.ROAD, (LEFT, y, RIGHT, y + _ROAD))


def _draw_tile(image: Image.Image, box: Box, fill: palette.Colour) -> Box:
    """Draw a raised tile, and return its face."""
    left, top, right, bottom = box
    rounded(image, box, 14, palette.mix(fill, (90, 56, 20), 0.25))
    rounded(image, face := (left, top, right, bottom - 5), 14, fill)
    return face


def _draw_end(image: Image.Image, box: Box, word: str, fill: palette.Colour, *, chequered: bool) -> None:
    left, top, right, bottom = _draw_tile(image, box, fill)
    middle, room = (top + bottom) // 2, right - left - 12
    if chequered and room > 220:
        room -= 76
        for x in (left + 12, right - 34):
            for column, row in ((column, row) for column in range(2) for row in range(4)):
                x0, y0 = x + 11 * column, middle - 22 + 11 * row
                image.paste(palette.WHITE if (column + row) % 2 else palette.INK, (x0, y0, x0 + 11, y0 + 11))
    label = fitted_label(word, (bottom - top) // 4 * 2 + 6, palette.WHITE, room)
    centre(image, label, (left + right) // 2, middle + 1)
