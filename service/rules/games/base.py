"""What a game must decide, and the parts of a round that the games share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from decks.cards import Entry, Kind
from service.rules.dealer import Dealer
from service.rules.judge import comes_near
from service.rules.settings import SLOW_ROUNDS, Settings
from service.rules.state import Game, Option, Round
from service.rules.style import likeness
from service.rules.turn import Turn

DECOY_CANDIDATES = 24
STYLE_PASSES = 8


@dataclass(frozen=True)
class Award:
    seat: int
    points: int
    # Names the catalogue message that explains the points.
    rule: str


class GameRules(ABC):
    # The shape of its cards, and the shipped decks that it plays: `proverbs` for `proverbs-en` and so on.
    deck_kind: ClassVar[Kind]
    deck: ClassVar[str] = ""
    phases: ClassVar[tuple[str, ...]]
    points_for_truth: ClassVar[int]
    points_for_knowing: ClassVar[int]
    # Whether the host's card shows the truths without being asked.
    open_card: ClassVar[bool] = False
    takes_claims: ClassVar[bool] = False
    needs_a_vote: ClassVar[bool] = True

    def for_round(self, round_: Round) -> "GameRules":
        """A game may play some rounds by other rules."""
        return self

    def polish(self, text: str, entry: Entry, lang: str) -> str:
        """An answer or a truth, as the ballot shows it."""
        # Taking one thing off can uncover another, such as a label behind a repeated prompt.
        for _ in range(STYLE_PASSES):
            text, before = self.restyle(text, entry, lang), text
            if text == before:
                break
        return text

    @abstractmethod
    def restyle(self, text: str, entry: Entry, lang: str) -> str:
        """One pass of the game's style."""

    @abstractmethod
    def first_host(self, beginner: int, seats: list[int], rng: Random) -> int: ...

    @abstractmethod
    def ballot_size(self, game: Game) -> int:
        """House decoys fill the ballot up to this."""

    def lenders(self, entry: Entry, dealer: Dealer, lang: str) -> list[Entry]:
        """The entries whose truths may serve as house decoys."""
        return dealer.others(entry, DECOY_CANDIDATES)

    def decoy_sources(self, entry: Entry, dealer: Dealer, lang: str) -> Iterator[Entry]:
        """Best first: the entry with each of its own false truths, then others."""
        for text in dealer.rng.sample(entry.decoys, len(entry.decoys)):
            yield entry.model_copy(update={"truth": text})
        yield from sorted(self.lenders(entry, dealer, lang), key=lambda other: self.misfit(entry, other))

    def misfit(self, entry: Entry, other: Entry) -> float:
        """How badly another entry's truth would pass for this one's."""
        return 0

    @property
    def usual_deck(self) -> str:
        return self.deck or self.deck_kind

    def board(self, settings: Settings, seats: int) -> int | None:
        return None

    def rounds(self, settings: Settings, seats: int) -> int | None:
        if settings.rounds or settings.laps:
            return settings.rounds or (settings.laps or 1) * seats
        if settings.slow:
            return SLOW_ROUNDS[settings.tempo] if self.bot_hosts(settings, seats) else seats
        return None

    def laps(self, settings: Settings) -> int | None:
        """How often everyone hosts, in a game that is fair only if they all do."""
        return None

    @property
    def has_writing(self) -> bool:
        return "write" in self.phases

    def bot_hosts(self, settings: Settings, seats: int) -> bool:
        return settings.bot_hosts

    def wants_decoy(self, round_: Round) -> bool:
        return False

    def set_aside_unreviewed(self, game: Game) -> list[int]:
        """Seats that wrote the truth, in a game with no review to find them."""
        return []

    def truth(self, game: Game) -> str:
        if on_ballot := next((option for option in game.round.options if option.truth), None):
            return on_ballot.text
        entry = game.round.chosen
        return self.polish(entry.truth, entry, game.settings.language) or entry.truth

    def options(self, turn: Turn) -> list[Option]:
        game = turn.game
        truth = Option(text=self.truth(game), truth=True)
        on_ballot = {
            seat: text for seat, text in game.round.answers.items() if seat not in game.round.set_aside
        }
        options = [truth, *(o for o in merged(on_ballot) if likeness(o.text) != likeness(truth.text))]
        entry, size = game.round.chosen, 0 if game.settings.printed else self.ballot_size(game)
        if len(options) < size:
            sources = self.decoy_sources(entry, turn.dealer, game.settings.language)
            self.add_decoys(turn, options, sources, size - len(options))
        return options

    def add_decoys(self, turn: Turn, options: list[Option], candidates: Iterable[Entry], count: int) -> None:
        lang, wanted = turn.game.settings.language, len(options) + count
        for other in candidates:
            if len(options) >= wanted:
                return
            text = self.polish(other.truth, other, lang)
            known = any(likeness(text) == likeness(option.text) for option in options)
            if text and not known and not comes_near(text, turn.game.round.chosen, lang, turn.judge):
                options.append(Option(text=text))
                turn.dealer.mark_seen([other])

    def score_votes(self, round_: Round) -> Iterator[Award]:
        for voter, choice in round_.votes.items():
            option = round_.options[choice]
            if option.truth:
                yield Award(voter, self.points_for_truth, "found")
            elif voter not in option.authors:
                yield from (Award(author, 1, "fooled") for author in option.authors)


def merged(answers: dict[int, str]) -> list[Option]:
    """Like answers become one option, in the first spelling sent."""
    options: dict[str, Option] = {}
    for seat, text in answers.items():
        options.setdefault(likeness(text), Option(text=text)).authors.append(seat)
    return list(options.values())


def shuffled(options: list[Option], rng: Random) -> list[Option]:
    """Sorted first, so the order owes nothing to who wrote what, or when, or which is true."""
    options = sorted(options, key=lambda option: option.text)
    rng.shuffle(options)
    return options
