"""What a channel's module provides, and what it is given."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from hoodwink.settings import Settings
from service.core.service import Service
from service.model.channels import Channel
from workers.senders import Sender

if TYPE_CHECKING:
    from aiohttp.web import RouteDef


@dataclass
class Role:
    """A bot or a worker as it starts. Channels add the routes to serve and the loops to run."""

    settings: Settings
    service: Service
    stack: AsyncExitStack
    routes: list["RouteDef"] = field(default_factory=list)
    loops: list[Callable[[], Awaitable[object]]] = field(default_factory=list)


class ChannelWiring(Protocol):
    def describe(self, settings: Settings) -> Channel | None:
        """None if the settings leave this channel off."""

    async def add_intake(self, role: Role) -> None: ...

    async def make_sender(self, role: Role) -> Sender: ...
