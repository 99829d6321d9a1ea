"""Keeps one bad update from blocking all that follow it."""

import logging
from collections.abc import Awaitable, Callable

from service.core.service import Service
from service.store.errors import NewerFormat, StoreUnavailable

log = logging.getLogger(__name__)
ATTEMPTS = 3


async def commit_or_set_aside(
    service: Service, update_id: str, handle: Callable[[], Awaitable[None]]
) -> None:
    """Once this returns the update may be confirmed. It raises only if the store is unavailable."""
    for attempt in range(1, ATTEMPTS + 1):
        try:
            await handle()
        except StoreUnavailable:
            raise
        except NewerFormat as error:
            # A process of the later release can handle it, so it must not be confirmed.
            raise StoreUnavailable(str(error)) from None
        except Exception as error:
            if attempt == ATTEMPTS:
                await service.store.vitals.set_aside_update(update_id, type(error).__name__, service.clock())
                log.exception("set aside an update that failed three times", extra={"update": update_id})
        else:
            return
