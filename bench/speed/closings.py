"""Hears from Redis itself when each round's reveal is committed."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bench.speed.rig import KEYS, Rig
from service.model.documents import Stats

# A group's statistics are written by the commit that closes its vote, and by no other.
CHANNEL = f"__keyspace@0__:{KEYS.document(Stats.kind, '')}"


class Closings:
    def __init__(self, rig: Rig) -> None:
        self.times: dict[str, float] = {}
        self.feed = rig.redis.pubsub(ignore_subscribe_messages=True)

    def listen(self, groups: Iterable[str], until: float) -> None:
        """Until these groups have closed their votes, or the time is up."""
        awaited = set(groups) - set(self.times)
        while awaited and time.time() < until:
            if message := self.feed.get_message(timeout=0.1):
                group = message["channel"].decode().removeprefix(CHANNEL)
                self.times.setdefault(group, time.time())
                awaited.discard(group)

    def lateness(self, deadlines: dict[str, float]) -> list[float]:
        """Infinite for a round that never closed."""
        return [self.times.get(id, float("inf")) - deadline for id, deadline in deadlines.items()]


@contextmanager
def watch_closings(rig: Rig) -> Iterator[Closings]:
    rig.redis.config_set("notify-keyspace-events", "K$")
    closings = Closings(rig)
    with closings.feed:
        closings.feed.psubscribe(f"{CHANNEL}*")
        yield closings
