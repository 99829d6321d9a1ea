"""One trial of voting: many groups tap at once, and the clock stops at the last toast."""

import time
from dataclasses import dataclass
from random import Random
from statistics import median
from typing import cast

from bench.speed import clones
from bench.speed.rig import KEYS, Rig
from bench.speed.templates import templates, voters_of
from service.model.documents import Group
from tests.support.deployment import eventually


@dataclass(frozen=True)
class Trial:
    per_second: float
    # Of all the contender's processes, its store included.
    cpu_ms: float


def vote(rig: Rig, groups: int, *, stored: bool, everyone: bool = True) -> Trial:
    """An echo bot gets the same taps with nothing `stored`. When `everyone` votes, the rounds close."""
    template = templates()["ballot"]
    games = [clones.clone(rig, template) for _ in range(groups)]
    ballots = [clones.post_ballot(rig, game) for game in games]
    if stored:
        clones.store(rig, games)
    voters = voters_of(template)[0 if everyone else 1 :]
    votes = [(g.people[place], ballot) for g, ballot in zip(games, ballots, strict=True) for place in voters]
    random = Random(0)
    random.shuffle(votes)

    cpu = rig.cpu_seconds()
    # The lock keeps the bot from seeing any tap before all are waiting.
    with rig.telegram.changes.making():
        taps = [person.tap(ballot, random.choice("ABCDEF")) for person, ballot in votes]
        started = time.time()
    eventually(lambda: not rig.telegram.unanswered_taps, "every toast", patience=15)
    cpu = rig.cpu_seconds() - cpu

    if stored:
        game_keys = [KEYS.document(Group.kind, game.id) for game in games]
        kept = [Group.model_validate_json(raw).game for raw in cast(list[bytes], rig.redis.mget(game_keys))]
        assert all(game and len(game.round.votes) == len(voters) for game in kept), "a vote was not stored"
        clones.remove(rig, games)
        # Sends already under way must not run into the next contender's trial.
        time.sleep(0.5)
    seconds = max(tap.answered_at or 0 for tap in taps) - started
    return Trial(len(taps) / seconds, 1000 * cpu / len(taps))


def medians(trials: list[Trial]) -> Trial:
    return Trial(median(trial.per_second for trial in trials), median(trial.cpu_ms for trial in trials))
