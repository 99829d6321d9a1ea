"""One step of a game: everything the rules are given, and everything they hand back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from service.rules.dealer import Dealer
from service.rules.events import Event
from service.rules.judge import Judge, is_right, same_content_words
from service.rules.refusal import Reason, Refusal
from service.rules.state import Game, Player


@dataclass(frozen=True)
class Notice:
    event: Event
    room: bool = False
    people: tuple[str, ...] = ()
    # The phase's clock waits until this has been delivered.
    opens: bool = False
    # Brings the room's earlier post of this event up to date.
    refreshes: bool = False
    # Small talk, which gives way to a round's posts.
    aside: bool = False
    # It ends with the phase, and gives way to later news of the same thing.
    news_of: str = ""


@dataclass(frozen=True)
class Tally:
    person: str
    points: int
    rounds: int
    applause: int = 0


@dataclass
class Turn:
    game: Game
    now: float
    rng: Random
    judge: Judge = same_content_words
    # Only steps that touch cards need one.
    cards: Dealer | None = None
    notices: list[Notice] = field(default_factory=list)
    # For whoever made the move, wherever they made it.
    replies: list[Event] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)

    @property
    def dealer(self) -> Dealer:
        assert self.cards is not None, "this step was given no cards"
        return self.cards

    def remote_players(self, but: Iterable[str] = ()) -> tuple[str, ...]:
        return tuple(
            person
            for person, p in self.game.players.items()
            if p.remote and p.standing == "active" and p.contact != "closed" and person not in but
        )

    def announce(self, event: Event, *, opens: bool = False, aside: bool = False) -> None:
        """To the room, and to everyone who plays from outside it."""
        self.notices.append(Notice(event, True, self.remote_players(), opens=opens, aside=aside))

    def post(self, event: Event, *, opens: bool = False, aside: bool = False) -> None:
        """To the room alone."""
        self.notices.append(Notice(event, room=True, opens=opens, aside=aside))

    def tell(self, people: Iterable[str], event: Event, *, opens: bool = False, aside: bool = False) -> None:
        self.notices.append(Notice(event, people=tuple(people), opens=opens, aside=aside))

    def reply(self, event: Event) -> None:
        self.replies.append(event)

    def seated(self, person: str) -> Player:
        player = self.game.players.get(person)
        if player is None or not player.seated:
            raise Refusal(Reason.NOT_SEATED)
        return player

    def means_the_truth(self, text: str) -> bool:
        return is_right(text, self.game.round.chosen, self.game.settings.language, self.judge)

    def teammates(self, person: str) -> list[str]:
        return [other for other in self.game.reachable(self.game.players[person].seat) if other != person]
