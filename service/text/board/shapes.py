"""Smooth shapes. Pillow does not anti-alias them, so curves are drawn large once and scaled down."""

from functools import lru_cache

from PIL import Image, ImageDraw

from service.text.board.palette import Colour

Box = tuple[int, int, int, int]

OVERSAMPLE = 4


def rounded(image: Image.Image, box: Box, radius: int, colour: Colour) -> None:
    """Fill a box with rounded corners."""
    left, top, right, bottom = box
    radius = min(radius, (right - left) // 2, (bottom - top) // 2)
    image.paste(colour, (left, top + radius, right, bottom - radius))
    for y in (top, bottom - radius):
        image.paste(colour, (left + radius, y, right - radius, y + radius))
    places = [(x, y) for y in (top, bottom - radius) for x in (left, right - radius)]
    for place, corner in zip(places, _corners(radius), strict=True):
        image.paste(colour, place, corner)


def centre(image: Image.Image, sprite: Image.Image, x: int, y: int) -> None:
    image.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), sprite)


@lru_cache(maxsize=64)
def _corners(radius: int) -> list[Image.Image]:
    side = 2 * max(radius, 1) * OVERSAMPLE
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), fill=255)
    disc = disc.reduce(OVERSAMPLE)
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]
