"""The service's processes. It kills only those that it started, and restarts whichever has ended."""

import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

from bench.chaos.history import Kill, Role
from hoodwink.own_store import find_server
from tests.support.deployment import Deployment, eventually, free_port

READY: dict[Role, str] = {
    "redis": "Ready to accept connections",
    "bot": "the bot is @",
    "worker": "the worker is running",
}
# A bot or a worker refuses to start while the store is down, and leaves the retry to its supervisor.
NO_STORE = "cannot reach the store"
LONGEST_DOWNTIME = 0.5


@dataclass
class Member:
    role: Role
    command: list[str]
    log: Path
    process: subprocess.Popen[bytes] | None = None
    start_at: float = 0
    log_offset: int = 0

    def said(self) -> str:
        """Since it last started."""
        with self.log.open("rb") as log:
            log.seek(self.log_offset)
            return log.read().decode(errors="replace")

    def is_ready(self) -> bool:
        return self.process is not None and READY[self.role] in self.said()


class Fleet:
    def __init__(self, deployment: Deployment, rng: Random) -> None:
        self.deployment, self.rng = deployment, rng
        self.kills: list[Kill] = []
        self.crashes: list[str] = []
        port, folder = str(free_port()), deployment.folder
        deployment.env["REDIS_URL"] = f"redis://127.0.0.1:{port}/0"
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        # A small log is rewritten during the run, so restarts also meet a rewritten one.
        durable += ["--auto-aof-rewrite-min-size", "8mb"]
        store = [str(find_server()), "--bind", "127.0.0.1", "--port", port, *durable]
        roles: tuple[Role, ...] = ("bot", "worker")
        self.members = [Member("redis", store, folder / "redis.log")] + [
            Member(role, [*deployment.program, role], folder / f"{role}-{number}.log")
            for role in roles
            for number in (1, 2)
        ]
        deployment.callback(self._stop)

    def start(self) -> None:
        self._start(self.members[0])
        eventually(self.members[0].is_ready, "Redis")
        self.tend()
        self.deployment.add_decks()
        eventually(lambda: all(member.is_ready() for member in self.members), "the bots and workers")

    def kill(self, role: Role) -> bool:
        """False if none is running. One that is at work makes a better victim than one that is starting."""
        running = [member for member in self.members if member.role == role and member.process]
        ready = [member for member in running if member.is_ready()]
        if not running:
            return False
        victim = self.rng.choice(ready or running)
        self.kills.append(Kill(time.time(), role, while_starting=not ready))
        _end(victim)
        victim.start_at = time.time() + self.rng.uniform(0, LONGEST_DOWNTIME)
        return True

    def tend(self) -> None:
        for member in self.members:
            if member.process and (status := member.process.poll()) is not None:
                if member.is_ready() or NO_STORE not in member.said():
                    self.crashes.append(f"a {member.role} ended with status {status}: {member.said()[-300:]}")
                member.process, member.start_at = None, time.time() + LONGEST_DOWNTIME
            if member.process is None and member.start_at <= time.time():
                self._start(member)

    def _start(self, member: Member) -> None:
        with member.log.open("ab") as log:
            member.log_offset = log.tell()
            member.process = subprocess.Popen(
                member.command,
                env=self.deployment.env,
                cwd=self.deployment.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def _stop(self) -> None:
        for member in reversed(self.members):
            _end(member)


def _end(member: Member) -> None:
    if member.process:
        member.process.kill()
        member.process.wait()
        member.process = None
