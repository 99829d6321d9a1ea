"""How much of Telegram's allowance the default `serve` uses when it has more to send than it may."""

import time
from collections.abc import Iterator
from itertools import cycle, islice

from bench.speed import clones
from bench.speed.report import NO_BASELINE, Figure, scaled, unless_it_fails
from bench.speed.rig import KEYS, Rig
from bench.speed.templates import templates
from tests.support.deployment import eventually

SECONDS, LATENCY, TARGET = 20, 0.1, 27
# They close into a reveal with a board, a reveal alone, and a prompt for the room and for each writer.
MIX = ("voting", "plagio voting", "picking")
GAMES_A_SECOND, BASELINE_MESSAGES = 18, 25


def measure(scale: float) -> Iterator[Figure]:
    seconds, mix = scaled(SECONDS, scale, 4), [templates()[name] for name in MIX]
    with Rig() as rig:
        rig.hoodwink().telegram.faults.latency = LATENCY
        # Twice what can be sent in the time. Were all due at once, no room would get to its picture.
        games = [clones.clone(rig, template) for template in islice(cycle(mix), GAMES_A_SECOND * seconds)]
        clones.store(rig, games)
        now = time.time()
        clones.set_deadlines(rig, [(game, now + place / GAMES_A_SECOND) for place, game in enumerate(games)])
        start = eventually(rig.sends, "a first message")[0]
        time.sleep(start + seconds - time.time())
        assert rig.redis.zcard(KEYS.send_lane("telegram", 0)), "the backlog ran out"
        calls = [call for call in rig.telegram.calls if start <= call.time < start + seconds]
        sent = sum(moment < start + seconds for moment in rig.sends())
    pictures = sum(call.method == "sendPhoto" for call in calls)
    throttled = sum(call.status == 429 for call in rig.telegram.calls)
    theirs = unless_it_fails(_one_at_a_time)
    yield Figure(
        f"Delivery with a backlog, {LATENCY * 1000:.0f} ms API latency",
        f"{sent / seconds:.1f} a second ({pictures} of {sent} were pictures); {throttled} answered 429",
        f"python-telegram-bot, awaiting each: {theirs:.1f} a second" if theirs else NO_BASELINE,
        f"at least {TARGET} of 30, and no 429",
        sent / seconds >= TARGET and not throttled,
    )


def _one_at_a_time() -> float:
    with Rig() as rig:
        people = [rig.telegram.add_user("Reader") for _ in range(BASELINE_MESSAGES)]
        for person in people:
            person.start()
        rig.telegram.faults.latency = LATENCY
        rig.env["CHATS"] = " ".join(str(person.id) for person in people)
        rig.baseline("ptb_sender")
        eventually(lambda: len(rig.sends()) == len(people), "the baseline's messages")
        first, *_, last = rig.sends()
    return (len(people) - 1) / (last - first)
