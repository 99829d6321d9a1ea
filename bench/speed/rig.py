"""A deployment in a temporary folder, with a way into its store and a view of its processes."""

import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Self

import psutil
from redis import Redis

from hoodwink.own_store import socket_url
from service.limits import RateLimits
from service.model.channels import outbox_of
from service.store.keys import Keys
from tests.support.deployment import Deployment, eventually

KEYS = Keys("hw")
TELEGRAMS_LIMITS = RateLimits()
ROOT = Path(__file__).parents[2]


class Rig(Deployment):
    redis: Redis

    def __init__(self, limits: RateLimits = TELEGRAMS_LIMITS) -> None:
        folder = tempfile.TemporaryDirectory(prefix="speed-")
        super().__init__(Path(folder.name), limits)
        self.callback(folder.cleanup)
        self.env |= {"PYTHONPATH": str(ROOT), "no_proxy": "127.0.0.1"}

    def hoodwink(self) -> Self:
        """The default `serve`: its own Redis with `appendfsync always`, a bot and a worker."""
        self._root = psutil.Process(self.serve().pid)
        self.redis = self.enter_context(Redis.from_url(socket_url(self.folder / "data"), protocol=2))
        assert self.redis.config_get("appendfsync") == {"appendfsync": "always"}
        return self

    def bare_redis(self) -> Self:
        self.start_redis()
        self.redis = self.enter_context(Redis.from_url(self.env["REDIS_URL"], protocol=2))
        return self

    def baseline(self, name: str) -> Self:
        self.program = [sys.executable, "-m", f"bench.speed.baselines.{name}"]
        self._root = psutil.Process(self.start().pid)
        return self

    def wait_until_polling(self) -> Self:
        eventually(lambda: any(call.method == "getUpdates" for call in self.telegram.calls), "a first poll")
        return self

    def processes(self) -> list[psutil.Process]:
        # Children only: a Redis that is rewriting its file has a passing child of its own.
        return [self._root, *self._root.children()]

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes())

    def resident_mib(self) -> float:
        return sum(process.memory_info().rss for process in self.processes()) / 2**20

    def compact(self) -> None:
        """Seeding leaves Redis a rewrite of its file to do, which must not fall inside a measurement."""

        def idle() -> bool:
            state = self.redis.info("persistence")
            return not state["aof_rewrite_in_progress"] and not state["aof_rewrite_scheduled"]

        self.redis.config_set("auto-aof-rewrite-percentage", 0)
        eventually(idle, "a rewrite to end")
        self.redis.bgrewriteaof()
        eventually(idle, "a rewrite to end")
        self.redis.config_set("auto-aof-rewrite-percentage", 100)

    def sends(self) -> list[float]:
        """When Telegram took each message or edit."""
        posting = ("sendMessage", "sendPhoto", "editMessageText")
        return [call.time for call in self.telegram.calls if call.method in posting and call.status == 200]


def outbox_keys(chat_ids: Iterable[int]) -> list[str]:
    return [KEYS.outbox(outbox_of(f"telegram:{chat_id}")) for chat_id in chat_ids]
