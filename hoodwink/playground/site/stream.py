"""Keeps each open page up to date, with server-sent events."""

import asyncio
import json
from contextlib import ExitStack, suppress

from aiohttp import web

from hoodwink.playground.site import view
from hoodwink.playground.site.party import Party

# Changes come in bursts, and one event carries them all.
GATHER_SECONDS = 0.05
# Only a write reveals that a page has been closed.
HEARTBEAT_SECONDS = 15


class Streams:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._closing = False

    async def serve(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        loop, changed = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            loop.call_soon_threadsafe(changed.set)

        with ExitStack() as listening, suppress(ConnectionError):
            for stand_in in (self._party.telegram, self._party.twilio):
                listening.callback(stand_in.changes.listen(wake))
            await response.prepare(request)
            sent: dict[str, view.Json] = {}
            while not self._closing:
                changed.clear()
                parts = view.parts(self._party)
                news = {name: part for name, part in parts.items() if part != sent.get(name)}
                await response.write(
                    f"retry: 1000\ndata: {json.dumps(news)}\n\n".encode() if news else b":\n\n"
                )
                sent = parts
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), HEARTBEAT_SECONDS)
                await asyncio.sleep(GATHER_SECONDS)
        return response

    async def close(self, app: web.Application) -> None:
        with self._party.telegram.changes.making():
            self._closing = True
