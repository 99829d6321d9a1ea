"""The store, for a command that runs whether or not `serve` does."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from typing import TypeVar

from hoodwink.errors import CannotRun
from hoodwink.own_store import StoreLocked, own_store
from hoodwink.settings import Settings
from hoodwink.wiring import open_service
from service.core.service import Service
from service.store.errors import NewerFormat, StoreUnavailable

Result = TypeVar("Result")


def with_service(settings: Settings, work: Callable[[Service], Awaitable[Result]]) -> Result:
    """Uses the running store, or else runs our own for as long as the work takes."""

    async def main() -> Result:
        async with AsyncExitStack() as stack:
            if not settings.redis_url:
                with suppress(StoreLocked):
                    await stack.enter_async_context(own_store(settings.hoodwink_data_dir))
            return await work(await stack.enter_async_context(open_service(settings)))

    try:
        return asyncio.run(main())
    except (StoreUnavailable, NewerFormat) as error:
        raise CannotRun(f"cannot use the store: {error}") from None
