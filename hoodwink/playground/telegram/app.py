"""The Bot API over HTTP."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any

from aiohttp import web

from hoodwink.playground.faults import NoResponse
from hoodwink.playground.telegram.errors import bad_request, conflict
from hoodwink.playground.telegram.model import Json
from hoodwink.playground.telegram.params import Params
from hoodwink.playground.telegram.standin import Call, TelegramStandIn
from hoodwink.playground.telegram.webhook import WebhookSender

MAX_UPLOAD_BYTES = 50 * 2**20
MAX_POLL_SECONDS = 50


def create_app(telegram: TelegramStandIn) -> web.Application:
    """Serves `/bot<token>/<method>` and `/file/bot<token>/<path>`, and feeds a webhook once one is set."""
    api = _Api(telegram)
    app = web.Application(client_max_size=MAX_UPLOAD_BYTES)
    app.router.add_route("*", "/bot{token}/{method}", api.answer)
    app.router.add_get("/file/bot{token}/{path:.+}", api.download)
    app.cleanup_ctx.append(api.feed_webhook)
    app.on_shutdown.append(api.end_poll)
    return app


class _Api:
    def __init__(self, telegram: TelegramStandIn) -> None:
        self._telegram = telegram
        self._polls = 0
        self._closing = False

    async def answer(self, request: web.Request) -> web.Response:
        telegram, method = self._telegram, request.match_info["method"]
        try:
            values, files = await _read(request)
        except ValueError:
            return web.json_response(bad_request("can't parse the request").body, status=400)
        except ConnectionError:
            # The bot was killed in the middle of its call.
            return web.Response(status=400)
        await telegram.faults.travel()
        try:
            status, body = telegram.call(method, values, files, token=request.match_info["token"])
            if method.lower() == "getupdates" and status == 200:
                status, body = await self._poll(values, body)
        except NoResponse:
            return await telegram.faults.stay_silent(request)
        await telegram.faults.travel()
        return web.json_response(body, status=status)

    async def _poll(self, values: dict[str, Any], body: Json) -> tuple[int, Json]:
        """Hold an empty answer back until there is news, or until a newer poll takes over."""
        telegram = self._telegram
        with telegram.changes.making():
            this_poll = self._polls = self._polls + 1
        seconds = min(Params(values, {}).number("timeout"), MAX_POLL_SECONDS)
        if body["result"] or seconds <= 0:
            return 200, body

        def has_news() -> bool:
            return bool(telegram.updates or telegram.updates.webhook)

        await telegram.changes.until(lambda: has_news() or self._polls != this_poll or self._closing, seconds)
        if self._polls != this_poll:
            error = conflict(
                "terminated by other getUpdates request; make sure that only one bot instance is running"
            )
            with telegram.changes.making():
                telegram.calls.append(Call(telegram.clock(), "getUpdates", values, 409, error.description))
            return 409, error.body
        return telegram.call("getUpdates", values) if has_news() else (200, body)

    async def end_poll(self, app: web.Application) -> None:
        with self._telegram.changes.making():
            self._closing = True

    async def download(self, request: web.Request) -> web.Response:
        content = self._telegram.download(request.match_info["token"], request.match_info["path"])
        if content is None:
            return web.json_response({"ok": False, "error_code": 404, "description": "Not Found"}, status=404)
        return web.Response(body=content, content_type="application/octet-stream")

    async def feed_webhook(self, app: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(WebhookSender(self._telegram).run())
        yield
        task.cancel()
        await asyncio.wait([task])


async def _read(request: web.Request) -> tuple[dict[str, Any], dict[str, bytes]]:
    values: dict[str, Any] = dict(request.query)
    files = {}
    if request.content_type == "application/json":
        document = await request.json()
        if not isinstance(document, dict):
            raise ValueError("not an object")
        return values | document, {}
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file:
                files[name] = value.file.read()
        else:
            values[name] = value if isinstance(value, str) else value.decode()
    return values, files
