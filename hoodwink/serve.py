"""`hoodwink serve`: the store, a bot and a worker on one machine, each started again if it dies."""

import asyncio
import logging
import os
import sys
import time
from contextlib import AsyncExitStack

from hoodwink.channels import configured
from hoodwink.errors import EXIT_CANNOT_RUN, CannotRun
from hoodwink.own_store import own_store
from hoodwink.ports import listen
from hoodwink.processes import SUPERVISED, stop_process
from hoodwink.settings import Settings
from hoodwink.wiring import open_service

log = logging.getLogger(__name__)

ROLES = ("bot", "worker")
# A role that lasts this long was not failing as it started.
SETTLED_AFTER, LONGEST_PAUSE = 5, 10


async def serve(settings: Settings) -> None:
    async with AsyncExitStack() as stack:
        store = (
            None
            if settings.redis_url
            else await stack.enter_async_context(own_store(settings.hoodwink_data_dir))
        )
        # Opening the service shows that the store answers and that this release can read it.
        await stack.enter_async_context(open_service(settings))
        overrides: dict[str, str] = {}
        if configured(settings):
            listen(settings.hoodwink_host, settings.hoodwink_port).close()
        else:
            from hoodwink.playground.launch import playground

            overrides = await stack.enter_async_context(playground(settings))
        keepers = [asyncio.create_task(_keep_running(role, overrides)) for role in ROLES]
        keepers += [asyncio.create_task(store.keep_running())] if store else []
        try:
            done, _ = await asyncio.wait(keepers, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for keeper in keepers:
                keeper.cancel()
            await asyncio.gather(*keepers, return_exceptions=True)


async def _keep_running(role: str, overrides: dict[str, str]) -> None:
    pause = 0.0
    while True:
        started = time.monotonic()
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "hoodwink", role),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | overrides | {SUPERVISED: "1"},
            start_new_session=True,
        )
        try:
            code = await process.wait()
        finally:
            await stop_process(process)
        if code == EXIT_CANNOT_RUN:
            # A supervised role leaves its one line to us, so that two of them do not both print it.
            raise CannotRun((await process.stdout.read()).decode().strip() if process.stdout else "")
        crashing = code > 0 and time.monotonic() < started + SETTLED_AFTER
        pause = min(max(1, pause * 2), LONGEST_PAUSE) if crashing else 0
        log.error(f"the {role} stopped, and is being started again", extra={"code": code})
        await asyncio.sleep(pause)
