import asyncio

import pytest

from handlers.telegram.polling import Poller
from service.store.errors import StoreUnavailable

pytestmark = pytest.mark.filterwarnings("ignore:Please use 'Bot.getUpdates'")


def poll_until(world, done):
    """The direct connection never holds a poll open, so each is made to give way."""
    poller = Poller(world.updates)
    fetch, finished = poller._fetch, asyncio.Event()

    async def yielding_fetch(*args):
        await asyncio.sleep(0)
        if done():
            finished.set()
        return await fetch(*args)

    async def run():
        polling = asyncio.create_task(poller.run())
        await finished.wait()
        polling.cancel()
        await asyncio.gather(polling, return_exceptions=True)

    poller._fetch = yielding_fetch
    world.run(asyncio.wait_for(run(), 20))
    world.settle()


def test_an_update_is_confirmed_only_after_its_commit(world, monkeypatch):
    ann = world.person("Ann")
    ann.inner.say("/rules plagio")
    change, waiting_at_each_try = world.service.change, []

    async def flaky_change(step):
        waiting_at_each_try.append(len(world.telegram.updates))
        if len(waiting_at_each_try) == 1:
            raise StoreUnavailable("restarting")
        return await change(step)

    monkeypatch.setattr(world.service, "change", flaky_change)
    world.expected_errors.append("cannot commit updates")
    poll_until(world, lambda: not world.telegram.updates)
    assert waiting_at_each_try[:2] == [1, 1] and "Plagio" in ann.last


def test_an_update_that_the_library_cannot_read_is_set_aside(world):
    ann = world.person("Ann")
    ann.inner.say("hello").update.payload["dice"] = {"emoji": "🎲"}
    ann.inner.say("/rules plagio")
    world.expected_errors.append("set aside an update")
    poll_until(world, lambda: not world.telegram.updates)
    assert world.counts()["updates_set_aside"] == 1 and "Plagio" in ann.last
