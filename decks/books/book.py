"""A book as its readers hand it over, whatever the format."""

from dataclasses import dataclass
from typing import NamedTuple

# Stands where something was taken out, so that no sentence is quoted with a hole in it.
GAP = "\ufffc"


class Block(NamedTuple):
    text: str
    is_heading: bool = False


@dataclass(frozen=True)
class Book:
    blocks: list[Block]
    author: str = ""
    title: str = ""
    lang: str = ""
    gutenberg: str = ""
