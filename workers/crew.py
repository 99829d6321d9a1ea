"""One worker process: a pump, and RQ workers in threads, with a queue for each kind of work."""

import asyncio
import logging
import sys
import threading
import time

from redis import Redis, RedisError
from rq import Queue, SimpleWorker
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty

from workers.delivery import Courier
from workers.jobs import WORKSHOP, Workshop
from workers.pump import Pump, feeds_of

log = logging.getLogger(__name__)

THREADS = {"closing": 2, "sending": 4, "reading": 1}
WORKER_TTL = 45
FINISH_SENDS_WITHIN = 3
# A thread waits this long for the interpreter after every call to Redis, and an RQ job makes a dozen.
SWITCH_INTERVAL = 0.001


class ThreadWorker(SimpleWorker):
    """Signals belong to the main thread, and nobody sends these workers RQ's commands."""

    death_penalty_class = TimerDeathPenalty
    # After an outage, work resumes within a second instead of a minute.
    max_connection_wait_time = 0.5

    def _install_signal_handlers(self) -> None:
        pass

    def subscribe(self) -> None:
        pass

    def check_for_suspension(self, burst: bool) -> None:
        pass  # The flag is one for the whole server, which other applications may share.


async def run_crew(courier: Courier, connection: Redis) -> None:
    """Runs until cancelled."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    service = courier.service
    workshop = Workshop(courier, asyncio.get_running_loop())
    queues = {
        name: Queue(service.store.keys.job_queue(name), connection=connection, serializer=JSONSerializer)
        for name in THREADS
    }
    stopping = threading.Event()
    for name, count in THREADS.items():
        for _ in range(count):
            threading.Thread(
                target=_work, args=(workshop, queues[name], stopping), name=name, daemon=True
            ).start()
    try:
        await Pump(service, feeds_of(courier), queues, workshop.stirred).run()
    finally:
        stopping.set()
        # A send cut off before its commit would be repeated by the next worker.
        if workshop.under_way:
            await asyncio.wait(workshop.under_way, timeout=FINISH_SENDS_WITHIN)


def _work(workshop: Workshop, queue: Queue, stopping: threading.Event) -> None:
    WORKSHOP.set(workshop)
    while not stopping.is_set():
        try:
            worker = ThreadWorker([queue], serializer=JSONSerializer, worker_ttl=WORKER_TTL)
            worker.work(logging_level="CRITICAL")
        except RedisError:
            pass  # An RQ worker quits on trouble with Redis, which the pump reports. A new one follows.
        except Exception:
            log.exception("an RQ worker failed")
        time.sleep(0.25)
