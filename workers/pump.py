"""Leases due work and hands it to RQ. Every worker runs a pump; none leads."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from redis.exceptions import RedisError
from rq import Queue

from service.core.service import Service
from service.model.documents import Lane
from service.store.errors import StoreUnavailable
from service.trouble import Trouble
from workers import jobs
from workers.delivery import Courier
from workers.reading import TURN_SECONDS

log = logging.getLogger(__name__)

LEASE = 3
CLOSE_BATCH, SEND_BATCH = 72, 50
# Thousands of reminders can fall due at once. In small jobs, a live deadline never waits long behind them.
MEMBER_BATCH = 5
# How far ahead of a channel's pace outboxes are claimed.
SEND_HORIZON = 0.5
BUSY_TICK, IDLE_TICK, BUSY_FOR = 0.02, 0.2, 2
ALIVE_EVERY = 3
# Longer than any job takes. RQ's workers swallow their own failures, so only a job left waiting shows them.
STALLED_AFTER = TURN_SECONDS + 20


@dataclass(frozen=True)
class Feed:
    """One kind of due work, and the job that does it."""

    queue: str
    job: Callable[[list[str]], None]
    lane_keys: list[str]
    # Given the time, leases what is due.
    claim: Callable[[float], Awaitable[list[str]]]


def feeds_of(courier: Courier) -> list[Feed]:
    store = courier.service.store

    def documents(queue: str, job: Callable[[list[str]], None], lanes: list[Lane], count: int) -> Feed:
        claim = partial(store.schedule.claim, lanes, lease=LEASE, count=count)
        return Feed(queue, job, [store.keys.lane(lane) for lane in lanes], claim)

    def outboxes(channel: str, interval: float) -> Feed:
        async def claim(now: float) -> list[str]:
            # Someone may have opted out while nothing was listening.
            if courier.service.channels[channel].frugal and not (
                await store.vitals.intake(channel)
            ).heard_until(now):
                return []
            return await store.schedule.claim_outboxes(
                channel, now, LEASE, SEND_BATCH, interval, SEND_HORIZON
            )

        return Feed("sending", jobs.deliver, store.keys.send_lanes(channel), claim)

    return [
        documents("closing", jobs.close_phases, ["live", "slow"], CLOSE_BATCH),
        documents("closing", jobs.close_phases, ["members"], MEMBER_BATCH),
        *(outboxes(channel, sender.interval) for channel, sender in courier.senders.items()),
        documents("reading", jobs.read_uploads, ["reading"], 1),
    ]


class Pump:
    def __init__(
        self, service: Service, feeds: list[Feed], queues: dict[str, Queue], stirred: asyncio.Event
    ) -> None:
        self.service, self.feeds, self.queues, self.stirred = service, feeds, queues, stirred
        self.name = service.new_id()
        self._busy_until = self._alive_at = 0.0
        self._waiting_since: dict[str, float] = {}
        self._stall = Trouble(log, "cannot run jobs")

    async def run(self) -> None:
        trouble = Trouble(log, "cannot take due work")
        try:
            while True:
                self.stirred.clear()
                try:
                    pause = await self._stroke()
                    trouble.clear()
                except (StoreUnavailable, RedisError) as error:
                    trouble.report(str(error))
                    pause = 0.25
                alarm = asyncio.get_running_loop().call_later(pause, self.stirred.set)
                await self.stirred.wait()
                alarm.cancel()
        finally:
            with suppress(StoreUnavailable):
                await self.service.store.vitals.worker_stopped(self.name)

    async def _stroke(self) -> float:
        """Returns how long to wait before the next."""
        store, clock = self.service.store, self.service.clock
        if clock() > self._alive_at + ALIVE_EVERY and not self._is_stalled():
            await store.vitals.worker_alive(self.name, clock())
            self._alive_at = clock()
        earliest = await store.schedule.earliest([feed.lane_keys for feed in self.feeds])
        due = [feed for feed, first in zip(self.feeds, earliest, strict=True) if first <= clock()]
        if due:
            self._busy_until = clock() + BUSY_FOR
            # While a job still waits its turn, work stays in the store, where priority orders it.
            waiting = await asyncio.gather(
                *(store.wire.call("LLEN", self.queues[feed.queue].key) for feed in due)
            )
            full = {feed.queue for feed, count in zip(due, waiting, strict=True) if count}
            self._waiting_since = {queue: self._waiting_since.get(queue, clock()) for queue in full}
            await asyncio.gather(*(self._enqueue(feed) for feed in due if feed.queue not in full))
        else:
            self._waiting_since = {}
        tick = BUSY_TICK if clock() < self._busy_until else IDLE_TICK
        return max(BUSY_TICK / 2, min([tick, *(first - clock() for first in earliest if first > clock())]))

    def _is_stalled(self) -> bool:
        long_ago = self.service.clock() - STALLED_AFTER
        if stalled := sorted(queue for queue, since in self._waiting_since.items() if since < long_ago):
            self._stall.report(f"RQ takes none from {', '.join(stalled)}")
        else:
            self._stall.clear()
        return bool(stalled)

    async def _enqueue(self, feed: Feed) -> None:
        if claimed := await feed.claim(self.service.clock()):
            enqueue = self.queues[feed.queue].enqueue_call
            await asyncio.to_thread(
                enqueue,
                feed.job,
                args=(claimed,),
                timeout=600,
                result_ttl=0,
                failure_ttl=60,
                description=feed.queue,
            )
