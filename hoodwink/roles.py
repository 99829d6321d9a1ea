"""The two roles: the bot takes in, and the worker does the rest. Each imports only its own parts."""

import asyncio
import gc
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

from hoodwink.channels import configured
from hoodwink.channels.base import Role
from hoodwink.errors import CannotRun
from hoodwink.settings import Settings
from hoodwink.wiring import blocking_client, open_service, store_url

log = logging.getLogger(__name__)


async def run_bot(settings: Settings, *, supervised: bool) -> None:
    from hoodwink.server import serving

    async with AsyncExitStack() as stack:
        role = await _start(settings, stack, supervised=supervised)
        for _, wiring in configured(settings):
            await wiring.add_intake(role)
        await stack.enter_async_context(serving(settings, role.service, role.routes))
        await _run(role)


async def run_worker(settings: Settings, *, supervised: bool) -> None:
    from workers.crew import run_crew
    from workers.delivery import Courier

    async with AsyncExitStack() as stack:
        role = await _start(settings, stack, supervised=supervised)
        senders = {channel.name: await wiring.make_sender(role) for channel, wiring in configured(settings)}
        role.loops.append(
            lambda: run_crew(Courier(role.service, senders), blocking_client(store_url(settings)))
        )
        log.info("the worker is running")
        await _run(role)


async def _start(settings: Settings, stack: AsyncExitStack, *, supervised: bool) -> Role:
    if not configured(settings):
        raise CannotRun(
            "set TELEGRAM_BOT_TOKEN or the TWILIO_ settings, or run `hoodwink serve` for the playground"
        )
    service = await stack.enter_async_context(
        open_service(settings, wait_for_store=supervised, takes_over=True)
    )
    role = Role(settings, service, stack)
    if settings.has_operator:
        await _watch_over(role)
    return role


async def _watch_over(role: Role) -> None:
    from hoodwink.alerts.messenger import Messenger
    from hoodwink.alerts.watch import Watch
    from hoodwink.clients import open_bot

    bot = await role.stack.enter_async_context(open_bot(role.settings))
    watch = Watch(role.service, Messenger(role.settings, bot))
    await watch.read_counters()
    role.loops.append(watch.run)


async def _run(role: Role) -> None:
    async def run(loop: Callable[[], Awaitable[object]]) -> None:
        await loop()

    # What start-up made lives for good, so the collector need not walk it again.
    gc.freeze()
    async with asyncio.TaskGroup() as tasks:
        for loop in role.loops:
            tasks.create_task(run(loop))
