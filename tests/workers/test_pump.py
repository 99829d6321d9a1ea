import asyncio

from rq import Queue
from rq.serializers import JSONSerializer

from hoodwink.health import ailments
from workers.crew import THREADS
from workers.pump import STALLED_AFTER, Pump, feeds_of


def test_a_worker_whose_jobs_are_never_taken_says_so_and_fails_the_health_check(world, caplog):
    world.expected_errors.append("cannot run jobs")
    queues = {name: Queue(name, connection=world.redis, serializer=JSONSerializer) for name in THREADS}
    pump = Pump(world.service, feeds_of(world.courier), queues, asyncio.Event())

    def pumps_for(seconds):
        for _ in range(seconds // 5):
            world.now += 5
            world.run(pump._stroke())
        return world.run(ailments(world.service)).get("workers")

    world.worker_is_up = False
    world.person("Ann")
    assert pumps_for(STALLED_AFTER) is None and queues["sending"].count == 1
    assert pumps_for(30) and "RQ takes none from sending" in caplog.text
    world.redis.delete(queues["sending"].key)
    assert pumps_for(10) is None
