"""What a deck is made of."""

from hashlib import blake2b
from typing import Literal

from pydantic import BaseModel, ConfigDict

Kind = Literal["words", "quotes"]

CARD_SIZE: dict[Kind, int] = {"words": 5, "quotes": 3}
# A truth longer than any answer a player may send would stand out on the ballot.
MAX_TRUTH_LENGTH = 200
MAX_PROMPT_LENGTH = 400


class Entry(BaseModel):
    """A word and its definition, or a quotation's opening and its ending."""

    model_config = ConfigDict(frozen=True)

    prompt: str
    truth: str
    pos: str = ""
    author: str = ""
    title: str = ""
    # The dictionary that confirms a word, or the Gutenberg number of a quotation's book.
    source: str = ""
    # Only our own translations have one: the fingerprint of the original sentence.
    hash: str = ""

    @property
    def id(self) -> str:
        """Survives a corrected definition, so a group's pile does too."""
        return blake2b(f"{self.author}\n{self.prompt}".casefold().encode(), digest_size=5).hexdigest()


class Deck(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str
    kind: Kind
    lang: str = ""
    entries: tuple[Entry, ...]
