"""The ways in which a stand-in can be told to misbehave."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from aiohttp import web


class Fault(Enum):
    TOO_MANY_REQUESTS = auto()
    SERVER_ERROR = auto()
    TIMEOUT_BEFORE = auto()
    # The call takes effect but the caller never hears so: a retry makes a duplicate.
    TIMEOUT_AFTER = auto()
    DUPLICATE = auto()
    REORDER = auto()


_CALL_FAULTS = (Fault.TOO_MANY_REQUESTS, Fault.SERVER_ERROR, Fault.TIMEOUT_BEFORE, Fault.TIMEOUT_AFTER)


class NoResponse(TimeoutError):
    """Raised by a synchronous core where the network would stay silent."""


@dataclass(frozen=True)
class _Scripted:
    failure: Fault | Exception
    method: str | None
    to: int | str | None

    def applies(self, method: str, to: str) -> bool:
        return (self.method or method).lower() == method.lower() and str(self.to or to) == to


class Faults:
    def __init__(self) -> None:
        # Seconds of round trip, and of silence before a timeout drops its connection. HTTP only.
        self.latency = 0.0
        self.silence = 30.0
        self.thrown: Counter[Fault] = Counter()
        self._chances: dict[Fault, float] = {}
        self._random = Random(0)
        self._script: list[_Scripted] = []

    def at_random(self, chances: dict[Fault, float], seed: int = 0) -> None:
        """Throw each fault with its chance from now on; `{}` restores calm."""
        self._chances = chances
        self._random = Random(seed)

    def fail_next(
        self,
        failure: Fault | Exception,
        method: str | None = None,
        *,
        to: int | str | None = None,
        times: int = 1,
    ) -> None:
        """Fail the next call of `method` to the chat or number `to`, with a fault or the API's own error."""
        self._script += [_Scripted(failure, method, to)] * times

    def strikes(self, fault: Fault) -> bool:
        if fault not in self._chances or self._random.random() >= self._chances[fault]:
            return False
        self.thrown[fault] += 1
        return True

    def for_call(self, method: str, to: str) -> Fault | None:
        """The fault that this call suffers, if any. A scripted error is raised."""
        for scripted in self._script:
            if scripted.applies(method, to):
                self._script.remove(scripted)
                if isinstance(scripted.failure, Exception):
                    raise scripted.failure
                self.thrown[scripted.failure] += 1
                return scripted.failure
        return next(filter(self.strikes, _CALL_FAULTS), None) if self._chances else None

    async def travel(self) -> None:
        """One leg of the round trip."""
        if self.latency:
            await asyncio.sleep(self.latency / 2)

    async def stay_silent(self, request: web.Request) -> web.Response:
        """Say nothing until the caller gives up or `silence` has passed, then drop the connection."""
        loop = asyncio.get_running_loop()
        until = loop.time() + self.silence
        while request.transport and loop.time() < until:  # noqa: ASYNC110 (aiohttp has no event for it)
            await asyncio.sleep(0.05)
        if request.transport:
            request.transport.abort()
        return web.Response(status=504)
