"""A stand-in's lock, and the way to hear that its state has changed."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

T = TypeVar("T")


class Changes:
    """Lets a test's thread act as a person while a server's thread answers the bot."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._listeners: list[Callable[[], None]] = []

    @contextmanager
    def making(self) -> Iterator[None]:
        with self.lock:
            try:
                yield
            finally:
                for listener in tuple(self._listeners):
                    listener()

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after each change, in the changing thread. Returns the way to stop."""

        def stop() -> None:
            with self.lock:
                self._listeners.remove(listener)

        with self.lock:
            self._listeners.append(listener)
        return stop

    def wait_for(self, look: Callable[[], T | None], within: float = 30) -> T:
        """Block until `look` finds something, and return it."""
        changed = threading.Condition(self.lock)
        stop = self.listen(changed.notify_all)
        try:
            with changed:
                found = changed.wait_for(look, within)
        finally:
            stop()
        if not found:
            raise TimeoutError(f"Nothing was found within {within} s")
        return found

    async def until(self, ready: Callable[[], object], within: float | None = None) -> None:
        """Return once `ready` holds or the time is up."""
        loop = asyncio.get_running_loop()
        woken = asyncio.Event()

        def wake_if_ready() -> None:
            if ready():
                loop.call_soon_threadsafe(woken.set)

        with self.lock:
            if ready():
                return
            stop = self.listen(wake_if_ready)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(within):
                    await woken.wait()
        finally:
            stop()
