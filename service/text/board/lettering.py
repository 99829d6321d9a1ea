"""Text in any script as a picture, with never an empty box: what no font has is transliterated."""

import math
import threading
import unicodedata
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import regex
from anyascii import anyascii
from PIL import Image, ImageDraw

from service.text.board import fonts
from service.text.board.palette import Colour

_EMOJI = regex.compile(r"\p{Extended_Pictographic}|\p{Regional_Indicator}|.\ufe0f?\u20e3")
_INVISIBLE = regex.compile(r"(?V1)[\p{C}\p{Default_Ignorable_Code_Point}--[\u200c\u200d]]")
# What tells "Ann 2" from "Ann", and a team's "+2", outlive a cut.
_SUFFIX = regex.compile(r" \+?\d{1,2}$")
_LONGEST = 120
_SMALLEST = 0.8
# A FreeType face must not be used by two threads at once.
_LOCK = threading.Lock()


@lru_cache(maxsize=1024)
def drawable(text: str) -> str:
    """The text as this machine can draw it."""
    with _LOCK:
        words = (_drawable_word(word) for word in unicodedata.normalize("NFC", text).split())
        shown = " ".join(filter(None, words))
    if regex.search(r"\p{L}", shown) or any(map(_EMOJI.match, graphemes(shown))):
        return shown
    # Nothing but missing emoji: "fox 1" says more than "1".
    return " ".join(regex.sub(r"[:_]", " ", anyascii(text)).split())


def graphemes(text: str) -> list[str]:
    return regex.findall(r"\X", text)


@lru_cache(maxsize=512)
def short_label(text: str, size: int, colour: Colour) -> Image.Image:
    """A number or a monogram, which must be drawable."""
    with _LOCK:
        return _render(text, size, colour)


@lru_cache(maxsize=128)
def fitted_label(text: str, size: int, colour: Colour, width: int) -> Image.Image:
    """Any text within a width: a little smaller if that is enough, and otherwise cut short."""
    text = drawable(text)
    with _LOCK:
        if (natural := _width(text, size)) > width:
            # Even sizes only, so that few fonts stay loaded.
            size = int(size * max(_SMALLEST, width / natural)) // 2 * 2
            text = _cut(text, size, width)
        return _render(text, size, colour)


def _drawable_word(word: str) -> str:
    pieces = []
    for grapheme in graphemes(word):
        plain = _INVISIBLE.sub("", grapheme)
        if not _EMOJI.match(grapheme):
            pieces.append(plain if fonts.font_for(plain) else unicodedata.normalize("NFKC", plain))
        elif fonts.emoji_picture(grapheme):
            pieces.append(grapheme)
        elif fonts.font_for(grapheme[0]) and not regex.match(r"\p{Regional_Indicator}", grapheme):
            pieces.append(grapheme[0])
    if all(_EMOJI.match(piece) or fonts.font_for(piece) for piece in pieces):
        return "".join(pieces)
    # The whole word, since half of one in each script would read in neither.
    latin = "".join(piece if _EMOJI.match(piece) else anyascii(piece) for piece in pieces)
    return latin[:1].upper() + latin[1:]


def _source(grapheme: str) -> Path | None:
    """Its font, or None for a colour emoji."""
    if _EMOJI.match(grapheme) and fonts.emoji_picture(grapheme):
        return None
    return fonts.font_for(grapheme) or fonts.BASE


def _runs(text: str, size: int) -> list[tuple[str, Path | None, float]]:
    """Stretches in one font, and single emoji, each with its width."""
    runs: list[tuple[str, Path | None, float]] = []
    for path, group in groupby(graphemes(text), _source):
        if path is None:
            runs += [(emoji, None, size * 1.2) for emoji in group]
        else:
            run = "".join(group)
            runs.append((run, path, fonts.load(path, size).getlength(run)))
    return runs


def _width(text: str, size: int) -> float:
    return sum(width for _, _, width in _runs(text, size))


def _cut(text: str, size: int, width: int) -> str:
    if (natural := _width(text, size)) <= width:
        return text
    suffix = found[0] if (found := _SUFFIX.search(text)) else ""
    kept = graphemes(text.removesuffix(suffix))
    kept = kept[: min(_LONGEST, math.ceil(len(kept) * width / natural))]
    while _width(text := "".join(kept).rstrip(" &") + "…" + suffix, size) > width and kept:
        kept.pop()
    return text


def _render(text: str, size: int, colour: Colour) -> Image.Image:
    runs = _runs(text, size)
    # Capitals are centred in the picture, with room above and below for accents and tails.
    height, baseline = round(size * 1.6), round(size * 1.165)
    picture = Image.new("RGBA", (math.ceil(sum(run[2] for run in runs)) + 4, height), (*colour, 0))
    draw, x = ImageDraw.Draw(picture), 2.0
    # Left to right as a whole, so that a team's members and its "+2" keep their places.
    direction = "ltr" if fonts.can_shape() else None
    for run, path, width in runs:
        if path:
            draw.text((x, baseline), run, colour, fonts.load(path, size), "ls", direction=direction)
        elif emoji := fonts.emoji_picture(run):
            scale = size * 1.1 / max(emoji.size)
            emoji = emoji.resize((math.ceil(emoji.width * scale), math.ceil(emoji.height * scale)))
            picture.paste(emoji, (round(x + (width - emoji.width) / 2), (height - emoji.height) // 2))
        x += width
    return picture
