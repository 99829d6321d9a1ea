"""How long a reply and a live round's post take behind thousands of slow messages, and beside a flood."""

import time
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from bench.speed import clones
from bench.speed.party import Party, play, reached
from bench.speed.report import Figure, percentile, scaled
from bench.speed.rig import KEYS, Rig
from bench.speed.templates import templates
from hoodwink.playground.telegram import Person
from service.model.channels import outbox_of
from service.model.mail import Envelope, Line, Priority
from service.rules.events import note
from service.rules.state import MAX_TEAM_PLAYERS
from service.rules.units import DAY
from service.store.outboxes import ID_LENGTH, pack

BACKLOG, PROBES, PROBE_EVERY, LATENCY = 5000, 30, 3, 0.1
BETWEEN_TRIALS = 30
TARGET, DRAIN_TARGET = 2, 27
# The flood, each tenth of a second: so many of the group's players write, and so often the one person.
TICK, PLAYERS_A_TICK, PEST_A_TICK = 0.1, 3, 1


class Trial(NamedTuple):
    replies: list[float]
    posts: list[float]
    drained: float
    sent: float
    left: int


def measure(scale: float) -> Iterator[Figure]:
    probes, games = scaled(PROBES, scale, 4), templates()
    with Rig() as rig:
        rig.hoodwink()
        crowd = Party(rig, "academia host=bot teams=3", MAX_TEAM_PLAYERS)
        play([crowd], reached("write", 1), within=180)
        live = [clones.clone(rig, games["plagio voting"]) for _ in range(2 * probes)]
        clones.store(rig, live)
        rig.telegram.faults.latency = LATENCY
        # Enough that the backlog is whole at the end of both trials.
        seconds = 2 * probes * PROBE_EVERY + BETWEEN_TRIALS
        slow = _send_slow_mail(rig, BACKLOG + rig.telegram.flood.limits.per_second * seconds)
        rig.compact()
        calm = _trial(rig, slow, live[:probes], lambda: None)
        flooded = _trial(rig, slow, live[probes:], _flood(rig, crowd))
        throttled = sum(call.status == 429 for call in rig.telegram.calls)
    yield Figure(
        f"A reply, and a live round's post, while {BACKLOG:,} slow messages wait",
        _shown(calm),
        f"first come, first served: {calm.left / DRAIN_TARGET:.0f} s, worked out",
        f"p95 within {TARGET} s; draining at {DRAIN_TARGET} a second",
        _in_time(calm) and calm.drained >= DRAIN_TARGET,
    )
    yield Figure(
        f"… while a group of {MAX_TEAM_PLAYERS} sends {PLAYERS_A_TICK / TICK:.0f} messages a second, "
        f"and one person {PEST_A_TICK / TICK:.0f}",
        f"{_shown(flooded)}; {throttled} answered 429",
        target=f"p95 within {TARGET} s",
        met=_in_time(flooded),
    )


def _trial(rig: Rig, slow: list[Person], live: list[clones.Clone], each_tick: Callable[[], None]) -> Trial:
    """A reply is timed from a newcomer's /start, and a post from the deadline of the vote that it reveals."""
    start = time.time() + 1
    deadlines = [(game, start + (place + 0.5) * PROBE_EVERY) for place, game in enumerate(live)]
    clones.set_deadlines(rig, deadlines)
    asked = []
    for tick in range(round(len(live) * PROBE_EVERY / TICK)):
        time.sleep(max(0, start + tick * TICK - time.time()))
        each_tick()
        if tick % round(PROBE_EVERY / TICK) == 0:
            newcomer = rig.telegram.add_user("Newcomer")
            asked.append((newcomer, newcomer.start().time))
    end = time.time()
    time.sleep(TARGET + 1)
    replies = [person.received[0].time - at if person.received else float("inf") for person, at in asked]
    posts = [
        game.room.posts[0].time - at if game.room and game.room.posts else float("inf")
        for game, at in deadlines
    ]
    drained = sum(start <= message.time < end for reader in slow for message in reader.received)
    sent = sum(
        start <= call.time < end and call.method.startswith(("send", "edit")) for call in rig.telegram.calls
    )
    return Trial(
        replies,
        posts,
        drained / (end - start),
        sent / (end - start),
        sum(not reader.received for reader in slow),
    )


def _flood(rig: Rig, crowd: Party) -> Callable[[], None]:
    """Two teams keep changing their answers, so writing stays open. The third asks, in private and aloud."""
    pest, turns, writers = rig.telegram.add_user("Pest"), count(), crowd.teams()[:-1]

    def each_tick() -> None:
        for turn in (next(turns) for _ in range(PLAYERS_A_TICK)):
            person = crowd.people[turn % len(crowd.people)]
            if any(person in team for team in writers):
                person.say(f"a kind of knot, number {turn}")
            elif turn // len(crowd.people) % 2:
                person.say("/status@HoodwinkBot", crowd.room)
            else:
                person.say("/status")
        for _ in range(PEST_A_TICK):
            pest.say("/help")

    pest.start()
    return each_tick


def _send_slow_mail(rig: Rig, messages: int) -> list[Person]:
    """One to each of so many people, put in the outboxes as a commit would."""
    readers = [rig.telegram.add_user("Reader") for _ in range(messages)]
    pipeline, now = rig.redis.pipeline(), time.time()
    for reader in readers:
        reader.chat.bot_status = "member"
        envelope = Envelope(
            id=f"{reader.id:0{ID_LENGTH}}",
            address=f"telegram:{reader.id}",
            private=True,
            events=[note("rules-of", games="academia")],
            lang="en",
            priority=Priority.SLOW,
            expires_at=now + DAY,
        )
        outbox = outbox_of(envelope.address)
        pipeline.rpush(KEYS.outbox(outbox), pack(envelope))
        pipeline.zadd(KEYS.send_lane("telegram", Line.SLOW), {outbox: now})
    pipeline.execute()
    return readers


def _in_time(trial: Trial) -> bool:
    slowest = max(percentile(trial.replies, 0.95), percentile(trial.posts, 0.95))
    return slowest <= TARGET and trial.left >= BACKLOG


def _shown(trial: Trial) -> str:
    reply, post = (percentile(seconds, 0.95) for seconds in (trial.replies, trial.posts))
    return (
        f"p95 {reply:.2f} s and {post:.2f} s, of {len(trial.replies)} each; "
        f"the backlog drains at {trial.drained:.2f} a second, of {trial.sent:.2f} in all, "
        f"with {trial.left:,} left"
    )
