"""What the rules have to tell. Each event is one audience's view: it holds nothing they may not see."""

from dataclasses import dataclass
from typing import ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from decks.cards import Entry
from service.rules.settings import Settings


class Event(BaseModel):
    # No process makes every kind, and building them all would slow its start.
    model_config = ConfigDict(defer_build=True)
    # Shows the phase's deadline, and is not worth sending once the phase is over.
    timed: ClassVar[bool] = False


class Note(Event):
    """A single catalogue message."""

    type: Literal["note"] = "note"
    key: str
    details: dict[str, str | int] = Field(default_factory=dict)


def note(key: str, /, **details: str | int) -> Note:
    return Note(key=key, details=details)


class Subject(BaseModel):
    """The public half of an entry."""

    game: str
    prompt: str
    pos: str = ""
    author: str = ""
    title: str = ""
    translated: bool = False

    @classmethod
    def of(cls, game: str, entry: Entry) -> Self:
        shown = entry.model_dump(include={"prompt", "pos", "author", "title"})
        return cls(game=game, translated=bool(entry.hash), **shown)


class Progress(BaseModel):
    done: int
    total: int


class Fooled(BaseModel):
    """How the reader's bluff did in the round before."""

    prompt: str
    victims: list[str]


class Lobby(Event):
    type: Literal["lobby"] = "lobby"
    game: str
    settings: Settings
    players: list[str]
    # The team that each player has asked for, if any.
    teams: list[int | None]
    # Players whom the bot cannot write to yet.
    strangers: list[str]
    rounds: int | None
    board: int | None
    longer_clocks: bool
    ends_by: float | None
    begun: bool


class Begun(Event):
    type: Literal["begun"] = "begun"
    game: str
    host: str | None
    teams: list[list[str]]
    first_round_at: float | None


class Card(Event):
    timed: ClassVar[bool] = True
    type: Literal["card"] = "card"
    number: int
    subjects: list[Subject]
    # None until the host asks to see them.
    truths: list[str] | None
    can_pass: bool
    news: Fooled | None = None


class Brief(Event):
    """Tells the host what is being played."""

    type: Literal["brief"] = "brief"
    subject: Subject
    truth: str
    wants_decoy: bool
    drawn_by_lot: bool


class Prompt(Event):
    timed: ClassVar[bool] = True
    type: Literal["prompt"] = "prompt"
    number: int
    rounds: int | None
    subject: Subject
    host: str | None
    first: bool
    progress: Progress | None
    strangers: list[str] = Field(default_factory=list)
    stranger_ids: list[str] = Field(default_factory=list)
    newcomers: list[str] = Field(default_factory=list)
    news: Fooled | None = None


class Summons(Event):
    """Calls a host who has yet to open the private chat, where their card is."""

    timed: ClassVar[bool] = True
    type: Literal["summons"] = "summons"
    strangers: list[str]
    stranger_ids: list[str]


class Review(Event):
    timed: ClassVar[bool] = True
    type: Literal["review"] = "review"
    subject: Subject
    truth: str
    answers: list[str]
    marks: list[int]


class Ballot(Event):
    timed: ClassVar[bool] = True
    type: Literal["ballot"] = "ballot"
    subject: Subject
    options: list[str]
    progress: Progress | None = None
    # A round with no writing has had no prompt, so its ballot gives its number and who is guessing.
    duel: tuple[int, str] | None = None
    # On a private copy: the reader's own option.
    yours: str | None = None
    # Open voting: whose turn it is, and each name and letter so far.
    voter: str | None = None
    cast: list[tuple[str, str]] = Field(default_factory=list)
    newcomers: list[str] = Field(default_factory=list)


class NextVoter(Event):
    timed: ClassVar[bool] = True
    type: Literal["next-voter"] = "next-voter"
    voter: str
    cast: list[tuple[str, str]]
    options: list[str]


class SecondCall(Event):
    """Asks for a move that has been asked for already."""

    timed: ClassVar[bool] = True
    phase: str
    subject: Subject | None
    options: list[str]


class Reminder(SecondCall):
    type: Literal["reminder"] = "reminder"


class AskAgain(SecondCall):
    """After an outage that may have swallowed taps."""

    type: Literal["ask-again"] = "ask-again"
    awaited: list[str]


@dataclass(slots=True)
class Unmasked:
    letter: str
    text: str
    authors: list[str]
    voters: list[str]
    truth: bool = False


@dataclass(slots=True)
class Standing:
    name: str
    colour: str
    total: int
    # Points won this round, by the name of the rule that gave them.
    gains: dict[str, int]
    gone: bool = False


class WhatNext(Event):
    benched: list[str] = Field(default_factory=list)
    next_host: str | None = None
    next_round_at: float | None = None


class Reveal(WhatNext):
    type: Literal["reveal"] = "reveal"
    number: int
    deal: int
    outcome: str
    subject: Subject
    truth: str
    options: list[Unmasked]
    set_aside: list[Unmasked]
    standings: list[Standing]
    board: int | None
    claimable: bool
    # The letters of the bluffs that can be applauded.
    to_clap: list[str] = Field(default_factory=list)
    # A board comes next, whose caption can take the scores.
    board_follows: bool = False
    goes_straight_on: bool = False


class Board(WhatNext):
    type: Literal["board"] = "board"
    length: int
    standings: list[Standing]


class Honour(BaseModel):
    names: list[str]
    count: int


class Wins(BaseModel):
    name: str
    count: int


class Finale(Event):
    type: Literal["finale"] = "finale"
    game: str
    winners: list[str]
    standings: list[Standing]
    honours: dict[str, Honour]
    bluff: Unmasked | None
    bluff_prompt: str
    bluff_fooled: int
    # Without counts, so that the posted finale is edited only when the lead changes hands.
    funniest: list[str] = Field(default_factory=list)
    joke: Unmasked | None = None
    joke_prompt: str = ""
    games_running: int = 1
    wins: list[Wins] = Field(default_factory=list)


class Status(Event):
    type: Literal["status"] = "status"
    game: str
    number: int
    phase: str
    paused: bool
    subject: Subject | None
    awaited: list[str]
    deadline: float | None
    options: list[str]
    own_answer: str | None
    # In private: the letter that the reader's team has voted for.
    team_vote: str | None = None
    takes_answers: bool = False
    # In private: whether the reader is playing.
    active: bool = True
    resumes_at: float | None = None


class Scores(Event):
    type: Literal["scores"] = "scores"
    standings: list[Standing]
    board: int | None
