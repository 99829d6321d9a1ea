"""Which font can draw a character: the shipped one, or else one of the system's."""

import os
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import regex
from PIL import Image, ImageDraw, ImageFont, features

BASE = Path(__file__).parent / "font" / "DejaVuSansCondensed-Bold.ttf"

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
)
_BROAD = (
    "NotoSans-Bold",
    "NotoSansCJK-Bold",
    "NotoSansCJK-Regular",
    "wqy-microhei",
    "wqy-zenhei",
    "DroidSansFallbackFull",
    "Hiragino Sans GB",
    "AppleSDGothicNeo",
    "Arial Unicode",
)
# Colour emoji are bitmaps, which load only at their own size.
_EMOJI = {"NotoColorEmoji": 109, "Apple Color Emoji": 160}
_NEEDS_NO_SHAPING = regex.compile(
    r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Armenian}\p{Georgian}\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}"
    r"\p{Common}\p{Inherited}]+"
)
_UNASSIGNED = "\U0010ffff"


@cache
def can_shape() -> bool:
    """Whether Pillow can join and reorder letters, for which it needs the system's FriBiDi."""
    return bool(features.check("raqm"))


@lru_cache(maxsize=64)
def load(path: Path, size: int) -> ImageFont.FreeTypeFont:
    engine = ImageFont.Layout.RAQM if can_shape() else ImageFont.Layout.BASIC
    return ImageFont.truetype(path, size, layout_engine=engine)


@lru_cache(maxsize=4096)
def font_for(grapheme: str) -> Path | None:
    """A font that draws it properly, if there is one."""
    if grapheme.isascii():
        return BASE
    if not can_shape() and not _NEEDS_NO_SHAPING.fullmatch(grapheme):
        return None
    if _covers(BASE, grapheme):
        return BASE
    script = unicodedata.name(grapheme[0], "").partition(" ")[0].title()
    names = (f"NotoSans{script}-Bold", f"NotoSans{script}-Regular", *_BROAD)
    paths = (_installed().get(name) for name in names)
    return next((path for path in paths if path and _covers(path, grapheme)), None)


@lru_cache(maxsize=128)
def emoji_picture(grapheme: str) -> Image.Image | None:
    """The emoji in colour, if the system has it."""
    for name, size in _EMOJI.items():
        if path := _installed().get(name):
            try:
                font = load(path, size)
                # An unknown sequence falls apart into several pictures: keep the first.
                whole = font.getlength(grapheme) < 1.5 * size
                picture = Image.new("RGBA", (2 * size, 2 * size))
                ImageDraw.Draw(picture).text(
                    (0, 0), grapheme if whole else grapheme[0], font=font, embedded_color=True
                )
            except OSError:
                continue
            if (box := picture.getbbox()) and _covers(path, grapheme[0], size):
                return picture.crop(box)
    return None


@cache
def _installed() -> dict[str, Path]:
    return {
        Path(file).stem: Path(folder, file)
        for root in _FOLDERS
        for folder, _, files in os.walk(os.path.expanduser(root))
        for file in files
        if file.endswith((".ttf", ".ttc", ".otf"))
    }


def _covers(path: Path, text: str, size: int = 24) -> bool:
    """Pillow does not tell which glyphs a font has, so compare each with the font's empty box."""
    try:
        missing = _ink(path, _UNASSIGNED, size)
        return all(_ink(path, char, size) != missing for char in text if char not in "\u200c\u200d")
    except OSError:
        return False


def _ink(path: Path, char: str, size: int) -> bytes:
    picture = Image.new("RGBA", (2 * size, 2 * size))
    ImageDraw.Draw(picture).text((size // 2, 0), char, font=_unshaped(path, size), embedded_color=True)
    return picture.tobytes()


@lru_cache(maxsize=16)
def _unshaped(path: Path, size: int) -> ImageFont.FreeTypeFont:
    # Shaping would put a dotted circle beside a lone mark, and so hide a missing one.
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
