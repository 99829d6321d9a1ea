"""The stored documents. A change to their shape needs a new `FORMAT` and an entry in `MIGRATIONS`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from decks.cards import Deck, Kind
from decks.results import Column
from service.model.channels import PARKED
from service.model.stamp import Stamp
from service.rules import forgetting, hourglass
from service.rules.dealer import Bits, Pile
from service.rules.own_time import OwnTime
from service.rules.settings import Settings
from service.rules.state import Contact, Game
from service.rules.units import DAY, HOUR

FORMAT = 2
# Each takes a document's kind and its JSON in that format, and returns it in the next.
MIGRATIONS: dict[int, Callable[[str, dict[str, Any]], dict[str, Any]]] = {
    # Format 2 only adds kinds, events and fields with defaults, which an earlier release would drop.
    1: lambda kind, data: data,
}

KEEP_AFTER_LAST_GAME = 365 * DAY
KEEP_AFTER_BOT_LEAVES = 30 * DAY
# The longest phase, after which a held answer can be of no use.
KEEP_HELD = 7 * DAY
KEEP_FRAGMENT = HOUR
MESSAGES_REMEMBERED = 12

Lane = Literal["live", "slow", "reading", "members"]
# How long a button stays good, shortest first.
Lasts = Literal["phase", "pause", "round", "reveal", "game", "always"]


class Due(NamedTuple):
    lane: Lane
    at: float


class Document(BaseModel):
    model_config = ConfigDict(defer_build=True)

    kind: ClassVar[str]
    format: int = FORMAT
    id: str

    def due(self) -> Due | None:
        """When a worker must next look at this document."""
        return None


class Link(Document):
    """From an address or a join code, which is its id, to a person or a group."""

    kind = "link"
    to: str


class Attachment(BaseModel):
    file_id: str
    filename: str
    caption: str
    size: int = 0


class Choice(BaseModel):
    stamp: Stamp
    verb: str
    args: str = ""


class Held(BaseModel):
    """Something a person sent that could be for more than one of their groups, or that looked like talk."""

    number: int
    choices: list[Choice]
    message_id: str | None = None
    attachment: Attachment | None = None
    # Only its own button releases it.
    is_talk: bool = False
    expires_at: float | None = None


class Unnamed(BaseModel):
    """A command that lacked only its sender's name, which goes between `before` and `after`."""

    verb: str
    before: str
    after: str = ""


class Person(Document):
    kind = "person"
    addresses: list[str]
    name: str = ""
    lang: str = "en"
    contact: Contact = "unknown"
    opted_out: bool = False
    introduced: bool = False
    # Most recently joined last.
    groups: list[str] = Field(default_factory=list)
    # Groups whose room they have left. They have no say there, but may still ask to be forgotten.
    former_groups: list[str] = Field(default_factory=list)
    # Those of their groups that they know only by a code, from outside the room.
    guest_of: list[str] = Field(default_factory=list)
    # Those of their groups in whose club they have played.
    clubs: list[str] = Field(default_factory=list)
    time: OwnTime = Field(default_factory=OwnTime)
    # When they last said that something was for a game, and not for a club.
    chose_game_at: float = 0
    # Recent private messages by id: the stamp of each, and for the person's own a digest of its text.
    messages: dict[str, tuple[str, str]] = Field(default_factory=dict)
    held: list[Held] = Field(default_factory=list)
    held_count: int = 0
    # The last thing that they were told was "which group?", so a number answers that.
    asked: bool = False
    unnamed: Unnamed | None = None
    # The start of a text that looked cut short, and when it came.
    fragment: tuple[str, float] | None = None
    replies_drawn: int = 0
    replies_since: float = 0
    last_stamp: str = ""
    last_words: str = ""
    wrong_codes: list[float] = Field(default_factory=list)
    # The id of their upload that is in line to be read.
    upload: str = ""
    review_at: float

    @property
    def address(self) -> str:
        return self.addresses[0]

    def remember(self, message_id: str, stamp: Stamp, digest: str = "") -> None:
        self.messages[message_id] = (str(stamp), digest)
        # The latest answer in each group is kept however old, since it may still be edited.
        answers = {stamp.partition(".")[0]: id for id, (stamp, digest) in self.messages.items() if digest}
        kept = {*answers.values(), *list(self.messages)[-MESSAGES_REMEMBERED:]}
        self.messages = {id: about for id, about in self.messages.items() if id in kept}

    def due(self) -> Due:
        times = [self.review_at, *(held.expires_at for held in self.held if held.expires_at)]
        return Due("slow", min(times + ([self.fragment[1] + KEEP_FRAGMENT] if self.fragment else [])))

    def drop_old_words(self, now: float) -> None:
        self.held = [held for held in self.held if held.expires_at is None or held.expires_at > now]
        if self.fragment and self.fragment[1] + KEEP_FRAGMENT <= now:
            self.fragment = None


class Tombstone(Document):
    """Keeps a forgotten person's limits for an hour, under a digest of their address."""

    kind = "tombstone"
    replies_drawn: int
    replies_since: float
    wrong_codes: list[float]
    expires_at: float

    def due(self) -> Due:
        return Due("slow", self.expires_at)


class KeptButton(BaseModel):
    label: str
    command: str
    deal: int | None = None
    row: int = 0


class Posted(BaseModel):
    """A message in the room whose buttons will be spent."""

    message_id: str
    stamp: Stamp
    lasts: Lasts
    # Those that then stay on until the next reveal.
    kept: list[KeptButton] = Field(default_factory=list)


class Finished(BaseModel):
    """A game whose last round can still be claimed or applauded, while the next one's lobby fills."""

    game: Game
    number: int
    addresses: dict[str, str]


class Group(Document):
    kind = "group"
    # None for a group that plays by private messages alone.
    address: str | None = None
    # Late updates can still come from an address that the room has moved from.
    former_addresses: list[str] = Field(default_factory=list)
    topic: int | None = None
    title: str = ""
    # The latest organiser's language, which holds unless the group chooses one.
    lang: str = "en"
    reachable: bool = True
    organiser: str | None = None
    organiser_seen: float = 0
    defaults: Settings = Field(default_factory=Settings)
    # The number of the latest game, which no earlier one has had. A restore makes it jump.
    games: int = 0
    game: Game | None = None
    code: str | None = None
    # Where each player of the game is written to.
    addresses: dict[str, str] = Field(default_factory=dict)
    # The opening messages that the clock waits for, id to address; `check_at` is in case one is lost.
    unsent: dict[str, str] = Field(default_factory=dict)
    check_at: float | None = None
    # The room's message that shows the current phase, as its event's type and its id, for editing.
    post: tuple[str, str] | None = None
    lobby_post: str | None = None
    # With no room: the id of each player's own message that shows the lobby.
    lobby_copies: dict[str, str] = Field(default_factory=dict)
    # The latest finale, as its game's number and its id: applause for the last round may change it.
    finale_post: tuple[int, str] | None = None
    posted: list[Posted] = Field(default_factory=list)
    # Digests of what the room has lately been shown on request, and when.
    shown: dict[str, float] = Field(default_factory=dict)
    finished: Finished | None = None
    # The defaults changed since the last lobby closed, which a rematch follows.
    changed: list[str] = Field(default_factory=list)
    piles: list[str] = Field(default_factory=list)
    has_club: bool = False
    # When the backup that it came from was taken, until the players have been told.
    restored_to: float | None = None
    expires_at: float

    @property
    def running(self) -> Game | None:
        return self.game if self.game and not self.game.over else None

    @property
    def parking(self) -> str:
        """The address at which posts wait while the bot cannot write in the room."""
        return f"{PARKED}:{self.id}"

    @property
    def settings(self) -> Settings:
        return self.running.settings if self.running else self.defaults

    @property
    def language(self) -> str:
        return self.settings.lang or self.lang

    @property
    def stamp(self) -> Stamp:
        if self.game is None:
            return Stamp(self.id)
        return Stamp(self.id, self.games, self.game.round.deal, self.game.phase)

    def with_last_played(self) -> "Group":
        """The group as it stood before its lobby opened, if that game can still be claimed.

        The two share that game, so changes to it are kept.
        """
        if self.finished is None:
            return self
        then = {"game": self.finished.game, "games": self.finished.number, "code": None}
        return self.model_copy(update=then | {"addresses": self.finished.addresses, "posted": []})

    def is_still(self, lasts: Lasts, stamp: Stamp) -> bool:
        """Whether play is still in the phase, round or game of the stamp."""
        group = self.with_last_played() if lasts == "reveal" else self
        now, last = group.stamp, group.game.last if group.game else None
        match lasts:
            case "phase":
                return stamp == now
            case "round":
                return stamp[:3] == now[:3]
            case "reveal":
                return stamp.game == now.game and (last is None or stamp.deal >= last.deal)
            case _:
                return lasts == "always" or stamp.game == now.game

    def due(self) -> Due:
        if self.restored_to is not None:
            return Due("slow", self.restored_to)
        game = self.running
        times = [
            time for time in (hourglass.next_due(game) if game else None, self.check_at) if time is not None
        ]
        due = Due("slow", self.expires_at)
        if game and times:
            due = Due("slow" if game.settings.slow else "live", min(times))
        erase_at = self.erase_answers_at
        return Due("slow", erase_at) if erase_at is not None and erase_at < due.at else due

    @property
    def erase_answers_at(self) -> float | None:
        game = self.finished.game if self.finished else self.game
        return forgetting.erase_answers_at(game) if game else None


@dataclass(slots=True)
class Record:
    name: str
    points: int = 0
    rounds: int = 0
    applause: int = 0


@dataclass(slots=True)
class Keepsake:
    """One of a group's best bluffs."""

    id: str
    game: str
    prompt: str
    text: str
    writers: list[str]
    fooled: int
    applause: int


class Night(BaseModel):
    """Games played one after another, and each person's wins in them."""

    games: int = 0
    wins: dict[str, int] = Field(default_factory=dict)
    # The latest, whose winners a claim may still change.
    last_game: int = 0
    last_winners: list[str] = Field(default_factory=list)
    ended_at: float = 0


class Stats(Document):
    """Shares its id with a group."""

    kind = "stats"
    month: str = ""
    this_month: dict[str, Record] = Field(default_factory=dict)
    all_time: dict[str, Record] = Field(default_factory=dict)
    best: list[Keepsake] = Field(default_factory=list)
    night: Night | None = None


class StoredPile(Document):
    kind = "pile"
    pile: Pile = Field(default_factory=Pile)


class Edition(Document):
    """The entries of a deck as it once was, by which piles follow it when it is edited."""

    kind = "edition"
    entries: list[str]


class StoredDeck(Document):
    """Its id is the deck's name, after its group's id if it belongs to one."""

    kind = "deck"
    deck: Deck


class Listing(BaseModel):
    kind: Kind
    lang: str
    entries: int
    # Changes with the deck, so that a process knows when its copy is old.
    version: str
    sender: str = ""
    sender_name: str = ""
    # The file and how it was read, so that it can be read again the other way round.
    attachment: Attachment | None = None
    columns: tuple[Column, ...] = ()
    # The name that it would have had, if another deck had not.
    wanted_name: str = ""
    # The entries that its sender has sifted.
    shown: Bits = 0
    kept: Bits = 0
    dropped: Bits = 0


class Shelf(Document):
    """The decks that the operator added, or that one group did."""

    kind = "shelf"
    decks: dict[str, Listing] = Field(default_factory=dict)


class Upload(Document):
    """A file waiting to be read into a deck."""

    kind = "upload"
    group: str
    person: str
    attachment: Attachment
    # The version of the deck that this is a second reading of.
    swaps: str = ""
    attempts: int = 0
    read_at: float
    # Its sender's later files. Each joins the back of the line when the one before has been read.
    behind: list["Upload"] = Field(default_factory=list)

    def due(self) -> Due:
        return Due("reading", self.read_at)
