"""The players of one game. They act on what their chats show: promptly, at the last moment, or never."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from bench.chaos.gathering import Gathering
from bench.chaos.history import ROOM, Game, Move, Phase
from bench.chaos.reading import Kind, host_in, kinds_in, options_on, truth_of
from bench.chaos.seats import Sent, SmsSeat, versions_of
from hoodwink.playground.telegram.errors import NotPossible
from hoodwink.playground.telegram.model import Message

PHASES: tuple[Phase, ...] = ("pick", "write", "write", "review", "vote", "vote")
# The chance that a round has someone who dawdles, and that they then never move at all.
DAWDLES, STAYS_SILENT = 0.4, 0.6
REPLACES, FINDS_TRUTH = 0.25, 0.3
THINKING, READ_EVERY = 0.8, 0.25
STEPS = {Kind.PROMPT: 1, Kind.BALLOT: 2, Kind.REVEAL: 3}


class Party:
    def __init__(self, gathering: Gathering, seed: str) -> None:
        self.gathering, self.plan, self.seed = gathering, gathering.plan, seed
        self.finished = False
        # How many of the rounds' `STEPS` the group has seen.
        self.steps = 0
        self._sent: list[Sent] = []
        self._asked: set[tuple[str, int, Phase]] = set()
        self._resumed, self._read_at = False, 0.0
        # The round of each entry played, by its truth.
        self._rounds: dict[str | None, int] = {}
        self._doing = [gathering.begin(Random(seed).choice(self.plan.players))]

    def tick(self) -> None:
        for sent in self._sent:
            if sent.move.confirmed_at is None and sent.is_confirmed():
                sent.move.confirmed_at = time.time()
        if self.finished:
            return
        if time.time() > self._read_at + READ_EVERY:
            self._read_at = time.time()
            self._read_room()
            for name in self.plan.players:
                self._read_private(name)
        self._doing = [doing for doing in self._doing if next(doing, "done") is None]

    def history(self, failed_sends: dict[str, list[float]]) -> Game:
        """`failed_sends` is by address."""
        seats = self.gathering.seats
        for sent in self._sent:
            sent.move.toast = sent.tap.toast if sent.tap else ""
        return Game(
            self.plan,
            {ROOM: versions_of(self.gathering.room.posts)} | {n: seat.seen() for n, seat in seats.items()},
            [sent.move for sent in self._sent],
            {name: failed_sends.get(seat.address, []) for name, seat in seats.items()},
        )

    def _read_room(self) -> None:
        host = None
        for post in self.gathering.room.posts:
            kinds = kinds_in(post.text)
            self.finished |= Kind.FINALE in kinds
            if number := kinds.get(Kind.PROMPT):
                self._rounds[truth_of(post.text)], host = number, host_in(post.text)
            number = self._rounds.get(truth_of(post.text), 0)
            for kind in kinds.keys() & STEPS:
                self.steps = max(self.steps, (number - 1) * len(STEPS) + STEPS[kind])
            if Kind.BALLOT in kinds:
                for person in self.gathering.people:
                    if person.name != host:
                        self._ask(person.name, number, "vote", post.text, post)
            if "Two rounds with no answers" in post.text and not self._resumed:
                self._resumed = True
                self.gathering.command("resume")

    def _read_private(self, name: str) -> None:
        seat = self.gathering.seats[name]
        shown: list[tuple[str, Message | None]] = (
            [(text.body, None) for text in seat.phone.received]
            if isinstance(seat, SmsSeat)
            else [(message.text, message) for message in seat.person.received]
        )
        for text, message in shown:
            kinds = kinds_in(text)
            if number := kinds.get(Kind.CARD):
                self._ask(name, number, "pick", text, message)
            # Everyone waits for the group's prompt too, so that it is never overtaken and always owed.
            elif number := self._rounds.get(truth_of(text)):
                if Kind.PROMPT in kinds or "Send me a false meaning" in text:
                    self._ask(name, number, "write", text, None)
                elif Kind.REVIEW in kinds:
                    self._ask(name, number, "review", text, message)
                elif Kind.BALLOT in kinds:
                    self._ask(name, number, "vote", text, message)

    def _ask(self, name: str, number: int, phase: Phase, text: str, message: Message | None) -> None:
        if (name, number, phase) not in self._asked:
            self._asked.add((name, number, phase))
            self._doing.append(self._respond(name, number, phase, text, message))

    def _respond(
        self, name: str, number: int, phase: Phase, text: str, message: Message | None
    ) -> Iterator[None]:
        # Seeded by the occasion, so that the order of events does not change what anyone does.
        rng, seat = Random(f"{self.seed} {name} {number} {phase}"), self.gathering.seats[name]
        delay = rng.uniform(0, THINKING)
        if self._dawdles(name, number, phase):
            if rng.random() < STAYS_SILENT:
                return
            delay = self.plan.clock + rng.uniform(-0.4, 0.1)
        replaces = phase in ("write", "vote") and rng.random() < REPLACES
        for again in range(1 + replaces):
            yield from _pause(rng.uniform(0, THINKING / 2) if again else delay)
            move = Move(name, number, phase, _choice(name, number, phase, text, again, rng), time.time())
            # A card's buttons may be gone by now.
            with suppress(NotPossible):
                self._sent.append(
                    sent := seat.send(move, message, by_editing=bool(again) and rng.random() < 0.5)
                )
                if replaces and not again and isinstance(seat, SmsSeat):
                    # Texts overtake each other, and then nobody could say which was meant to stand.
                    yield from _until(sent.is_confirmed)

    def _dawdles(self, name: str, number: int, phase: Phase) -> bool:
        rng = Random(f"{self.seed} {number}")
        happens, when, who = rng.random() < DAWDLES, rng.choice(PHASES), rng.choice(self.plan.players)
        return happens and when == phase and (who == name or phase in ("pick", "review"))


def _choice(name: str, number: int, phase: Phase, asked: str, again: int, rng: Random) -> str:
    if phase == "write":
        return f"what {name.lower()} {'thought better of' if again else 'made up'} in round {number}"
    if phase == "vote":
        options = options_on(asked)
        true = [letter for letter, text in options.items() if text == truth_of(asked)]
        return rng.choice(true if rng.random() < FINDS_TRUTH else list(options))
    return str(rng.randint(1, 3)) if phase == "pick" else "0"


def _pause(seconds: float) -> Iterator[None]:
    end = time.time() + seconds
    return _until(lambda: time.time() >= end)


def _until(ready: Callable[[], bool]) -> Iterator[None]:
    while not ready():
        yield
