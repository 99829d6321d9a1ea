"""What was understood from a file."""

from collections.abc import Callable

from pydantic import BaseModel, ConfigDict

from decks.cards import Entry, Kind

# Called with the work done and the work in all.
Progress = Callable[[int, int], None]


class Skipped(BaseModel):
    """A row left out. `row` counts as the sender's editor does; `key` is a message id in decks.ftl."""

    model_config = ConfigDict(frozen=True)

    row: int
    key: str
    details: dict[str, str | int] = {}


class Reading(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: Kind
    lang: str = ""
    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...] = ()
    author: str = ""
    title: str = ""
