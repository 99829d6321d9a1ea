"""The connection to Redis. Commands that arrive together share a round trip, and so one fsync."""

import asyncio
from hashlib import sha1
from typing import Any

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


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = sha1(source.encode(), usedforsecurity=False).hexdigest()


class Wire:
    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self._waiting: list[tuple[tuple[Arg, ...], asyncio.Future[Any]]] = []
        self._sending: asyncio.Task[None] | None = None

    def call(self, *command: Arg) -> "asyncio.Future[Any]":
        reply = asyncio.get_running_loop().create_future()
        self._waiting.append((command, reply))
        if self._sending is None:
            self._sending = asyncio.create_task(self._send())
        return reply

    async def run(self, script: Script, keys: list[str], *args: Arg) -> Any:
        try:
            return await self.call("EVALSHA", script.sha, len(keys), *keys, *args)
        except exceptions.NoScriptError:
            return await self.call("EVAL", script.source, len(keys), *keys, *args)

    async def _send(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                results = await self._execute([command for command, _ in batch])
                for (_, reply), result in zip(batch, results, strict=True):
                    if reply.cancelled():
                        continue
                    if isinstance(result, Exception):
                        reply.set_exception(_explained(result))
                    else:
                        reply.set_result(result)
        finally:
            self._sending = None

    async def _execute(self, commands: list[tuple[Arg, ...]]) -> list[Any]:
        pipeline = self.redis.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        try:
            return await pipeline.execute(raise_on_error=False)
        except Exception as error:
            return [error] * len(commands)


def _explained(error: Exception) -> Exception:
    text = str(error)
    if "maxmemory" in text:
        return StoreUnavailable("the store is at its memory limit (maxmemory)")
    if "MISCONF" in text:
        return StoreUnavailable("the store cannot write to its disk")
    return StoreUnavailable(text) if isinstance(error, UNAVAILABLE) else error
