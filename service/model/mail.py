"""An outbox entry: one audience's view of some events, worded when it is sent."""

from enum import IntEnum
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from decks.cards import Entry, Kind
from decks.results import Column
from service.model.documents import FORMAT, KeptButton, Record
from service.model.stamp import Stamp
from service.rules import events
from service.rules.club import events as club
from service.rules.events import Event, Note
from service.rules.practice import PracticeTurn
from service.rules.settings import Settings


class Priority(IntEnum):
    LIVE = 0
    SLOW = 1
    REPLY = 2
    REFRESH = 3


class Line(IntEnum):
    """Where an outbox waits for the channel. Mail that names none waits in that of its priority's number."""

    LIVE = 0
    SLOW = 1
    REPLY = 2
    # Edits, and the rest of a live round that is too large for its group's share.
    NEXT = 3
    # Replies and teammates' notes past a group's or a person's share.
    EXCESS = 4
    # Nobody is waiting for these.
    LAST = 5


class MenuItem(BaseModel):
    command: str
    # Someone's own text, or else the key of a catalogue message.
    text: str = ""
    key: str = ""


class Menu(Event):
    type: Literal["menu"] = "menu"
    note: Note
    items: list[MenuItem]


class WhichGroup(Event):
    type: Literal["which-group"] = "which-group"
    number: int
    text: str
    titles: list[str]
    # By its place among the titles, the card of each choice that is a club's.
    cards: dict[int, str] = Field(default_factory=dict)


class DeckChoice(BaseModel):
    name: str
    kind: Kind
    sender_name: str
    # The group's own, which it may remove.
    own: bool = False


class Panel(Event):
    type: Literal["panel"] = "panel"
    settings: Settings
    decks: list[DeckChoice]
    for_lobby: bool
    # The language whose shelf of classics has not been fetched.
    missing_shelf: str = ""
    page: str = ""


class Spent(Event):
    """Takes the buttons off an earlier message."""

    type: Literal["spent"] = "spent"
    kept: list[KeptButton] = Field(default_factory=list)


class StatsTable(Event):
    type: Literal["stats"] = "stats"
    this_month: list[Record]
    all_time: list[Record]


class BestBluff(BaseModel):
    game: str
    prompt: str
    text: str
    authors: list[str]
    fooled: int
    applause: int


class BestBluffs(Event):
    type: Literal["best"] = "best"
    bluffs: list[BestBluff]


class DeckReport(Event):
    type: Literal["deck-report"] = "deck-report"
    name: str
    kind: Kind
    entries: int
    skipped: list[tuple[int, Note]]
    more_skipped: int = 0
    flawed: list[tuple[int, Note]] = Field(default_factory=list)
    more_flawed: int = 0
    columns: tuple[Column, ...] = ()
    samples: list[Entry] = Field(default_factory=list)
    ranked: bool = False
    can_swap: bool = False
    # The start of the stored deck's version, and the name that it could not have.
    version: str = ""
    wanted_name: str = ""


class Sift(Event):
    type: Literal["sift"] = "sift"
    name: str
    number: int
    count: int
    entry: Entry


AnyEvent = Annotated[
    Note
    | events.Lobby
    | events.Begun
    | events.Card
    | events.Brief
    | events.Prompt
    | events.Summons
    | events.Review
    | events.Ballot
    | events.NextVoter
    | events.Reminder
    | events.AskAgain
    | events.Reveal
    | events.Board
    | events.Finale
    | events.Status
    | events.Scores
    | club.ClubPost
    | club.ClubBallot
    | club.ClubPrompt
    | club.ClubReceipt
    | club.ClubResults
    | club.ClubScores
    | club.ClubWinners
    | club.ClubPanel
    | club.OwnTimePanel
    | PracticeTurn
    | Menu
    | WhichGroup
    | Panel
    | Spent
    | StatsTable
    | BestBluffs
    | Sift
    | DeckReport,
    Field(discriminator="type"),
]


class Envelope(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: int = FORMAT
    id: str
    address: str
    private: bool
    topic: int | None = None
    events: list[AnyEvent]
    lang: str
    zone: str | None = None
    # The group it concerns, if any.
    stamp: Stamp | None = None
    title: str = ""
    code: str | None = None
    roomless: bool = False

    priority: Priority
    # Chosen as it is committed, unless it was given.
    line: Line | None = None
    expires_at: float
    # It ends with its phase, though it shows no deadline.
    fleeting: bool = False
    # It does not expire while its phase is open, which an outage can prolong.
    lasts_the_phase: bool = False
    # Until then it goes silently, or waits on a channel that cannot be silent.
    quiet_until: float | None = None
    opens: bool = False
    # A later entry with the same key makes this one needless.
    edit_key: str | None = None
    # Edits the room's current post, or the message with this id, instead of sending a new one.
    refreshes: bool = False
    replaces: str | None = None
    # Where a reply goes instead if the room has no allowance left for it.
    fallback: str | None = None
    # Where the bot may: pins the message, and unpins the one with this id.
    pins: bool = False
    unpins: str | None = None
    # How many parts of a split message have gone.
    parts_sent: int = 0

    @property
    def timed(self) -> bool:
        return self.fleeting or any(event.timed for event in self.events)

    @property
    def calls_to_act(self) -> bool:
        """Whether it is a person's first word of a phase: no reminder, and no copy that they asked for."""
        firsts = (e for e in self.events if not isinstance(e, events.SecondCall))
        return self.private and not self.expendable and any(event.timed for event in firsts)

    @property
    def expendable(self) -> bool:
        return self.priority >= Priority.REPLY

    @property
    def redraws_lobby(self) -> bool:
        return self.refreshes and isinstance(self.events[0], events.Lobby)
