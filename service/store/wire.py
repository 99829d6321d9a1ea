"""The connection to Redis. Commands that arrive together share a round trip, and so one fsync."""

import asyncio
from collections.abc import Callable
from functools import partial
from hashlib import sha1
from typing import Any, NamedTuple

from hiredis import pack_command
from redis import exceptions
from redis.asyncio import Redis

from service.store.errors import StoreUnavailable

Arg = str | bytes | int | float
UNAVAILABLE = (
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.OutOfMemoryError,
    exceptions.ReadOnlyError,
    OSError,
)
# Refusals that the client has no class for. A backup's script can keep a large store busy for seconds.
PASSING = ("BUSY ", "READONLY ", "NOREPLICAS ")
SMALLEST_HALF = 16


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(source.encode(), usedforsecurity=False).hexdigest()


class Call(NamedTuple):
    name: str
    packed: bytes
    reply: "asyncio.Future[Any]"


class Wire:
    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self._waiting: list[Call] = []
        self._sending: asyncio.Task[None] | None = None

    def call(self, *command: Arg) -> "asyncio.Future[Any]":
        reply = asyncio.get_running_loop().create_future()
        # The client's own packing visits each of a commit's many words in Python.
        packed = pack_command(command)  # type: ignore[arg-type]
        self._waiting.append(Call(str(command[0]), packed, reply))
        if self._sending is None:
            self._sending = asyncio.create_task(self._send())
        return reply

    async def run(self, script: Script, keys: list[str], *args: Arg) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args)
        except exceptions.NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *args)

    async def _send(self) -> None:
        answered: list[tuple[Call, Any]] = []
        try:
            while self._waiting:
                # A crowd goes in halves, so that Redis works on one while the other's callers run.
                size = max(SMALLEST_HALF, len(self._waiting) // 2)
                batch, self._waiting = self._waiting[:size], self._waiting[size:]
                try:
                    results = await self._execute(batch, once_sent=partial(_hand_over, answered))
                except Exception as error:
                    results = [error] * len(batch)
                    _hand_over(answered)
                answered = list(zip(batch, results, strict=True))
        finally:
            self._sending = None
            _hand_over(answered)

    async def _execute(self, batch: list[Call], once_sent: Callable[[], None]) -> list[Any]:
        pool, results = self.redis.connection_pool, []
        connection = await pool.get_connection()  # type: ignore[no-untyped-call]
        try:
            await connection.send_packed_command(b"".join(call.packed for call in batch))
            once_sent()
            for call in batch:
                try:
                    results.append(await self.redis.parse_response(connection, call.name))
                except exceptions.ResponseError as error:
                    results.append(error)
            return results
        except BaseException:
            # Replies left unread would be taken for those of the next batch.
            await connection.disconnect(nowait=True)
            raise
        finally:
            await pool.release(connection)


def _hand_over(answered: list[tuple[Call, Any]]) -> None:
    for call, result in answered:
        if call.reply.done():
            continue
        if isinstance(result, Exception):
            call.reply.set_exception(_explained(result))
        else:
            call.reply.set_result(result)


def _explained(error: Exception) -> Exception:
    text = str(error)
    if "maxmemory" in text:
        return StoreUnavailable("the store is at its memory limit (maxmemory)")
    if "MISCONF" in text:
        return StoreUnavailable("the store cannot write to its disk")
    passing = isinstance(error, UNAVAILABLE) or any(word in text for word in PASSING)
    return StoreUnavailable(text) if passing else error
