"""RQ's own scheduler and its fastest worker, on jobs that only note how late they ran."""

import os
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import cast

from redis import Redis
from rq import Queue, SimpleWorker, get_current_job

LATENESS = "lateness"


def note_lateness(due: float) -> None:
    if job := get_current_job():
        job.connection.rpush(LATENESS, time.time() - due)


def schedule(redis: Redis, times: Sequence[float]) -> None:
    queue, pipeline = Queue(connection=redis), redis.pipeline()
    for due in times:
        queue.enqueue_at(
            datetime.fromtimestamp(due, UTC), note_lateness, due, result_ttl=0, pipeline=pipeline
        )
    pipeline.execute()


def lateness(redis: Redis) -> list[float]:
    return [float(seconds) for seconds in cast(list[bytes], redis.lrange(LATENESS, 0, -1))]


if __name__ == "__main__":
    worker = SimpleWorker(["default"], connection=Redis.from_url(os.environ["REDIS_URL"]))
    worker.work(with_scheduler=True, logging_level="WARNING")
