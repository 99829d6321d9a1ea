"""Telegram's webhook: any number of processes may serve it, and each says 200 only after the commit."""

import asyncio
import hmac
import json
import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from aiohttp import web
from telegram import WebhookInfo
from telegram.error import InvalidToken, TelegramError

from handlers.telegram.updates import ALLOWED_UPDATES, CHANNEL, Updates
from service.store.errors import StoreUnavailable
from service.store.vitals import HEARTBEAT
from service.trouble import Trouble

log = logging.getLogger(__name__)

PATH = "/telegram"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
ASK_EVERY, REGISTER_EVERY = 2, 5
# Telegram spaces its retries up to two minutes apart.
LONGEST_RETRY_GAP = 130


@dataclass
class Backlog:
    """Dates Telegram's last error by when it was first seen, since our clock may not agree with theirs."""

    error: datetime | None = None
    seen_at: float = 0

    def holds_updates(self, info: WebhookInfo, now: float) -> bool:
        """Those that Telegram has lately failed to deliver, or more than it can have on the way."""
        if info.last_error_date != self.error:
            self.error, self.seen_at = info.last_error_date, now
        failing = self.error is not None and now < self.seen_at + LONGEST_RETRY_GAP
        return info.pending_update_count > (0 if failing else info.max_connections or 0)


class Webhook:
    def __init__(self, updates: Updates, url: str, secret: str) -> None:
        self.updates, self.service, self.bot = updates, updates.service, updates.bot
        self.url, self.secret = url, secret
        self._running = self._caught_up = False
        self._registered_at: float | None = None
        self._backlog = Backlog()
        self._store_trouble = Trouble(log, "cannot commit updates")
        self._telegram_trouble = Trouble(log, "cannot check Telegram's webhook")

    async def receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self.secret.encode()):
            raise web.HTTPForbidden
        body = await request.read()
        try:
            update = json.loads(body)
        except (ValueError, RecursionError):
            update = None
        if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
            raise web.HTTPBadRequest(text="not a Telegram update")
        if not self._running:
            raise web.HTTPServiceUnavailable
        try:
            await self.updates.handle(update)
        except StoreUnavailable as error:
            self._caught_up = False
            self._store_trouble.report(str(error))
            raise web.HTTPServiceUnavailable from None
        self._store_trouble.clear()
        return web.Response()

    async def run(self) -> None:
        self._running = True
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch())
            while True:
                if self._caught_up:
                    with suppress(StoreUnavailable):
                        await self.service.store.vitals.caught_up(CHANNEL, self.service.clock())
                await asyncio.sleep(HEARTBEAT)

    async def _watch(self) -> None:
        asked_at = 0.0
        while True:
            if not self._caught_up or abs(self.service.clock() - asked_at) > ASK_EVERY:
                try:
                    info, asked_at = await self.bot.get_webhook_info(), self.service.clock()
                    self._caught_up = await self._keep_registered(info, asked_at)
                except TelegramError as error:
                    self._caught_up = False
                    if isinstance(error, InvalidToken):
                        raise
                    self._telegram_trouble.report(str(error))
                else:
                    self._telegram_trouble.clear()
            await asyncio.sleep(HEARTBEAT)

    async def _keep_registered(self, info: WebhookInfo, now: float) -> bool:
        """Returns whether updates are reaching us."""
        behind = self._backlog.holds_updates(info, time.monotonic())
        in_place = info.url == self.url and "403" not in (info.last_error_message or "")
        if self._registered_at is None:
            # Registering wipes Telegram's last error, by which every bot knows of the backlog.
            wanted = not (behind and in_place)
        else:
            wanted = not in_place and abs(now - self._registered_at) > REGISTER_EVERY
            if wanted:
                log.warning("something removed or changed the webhook, so it is being registered again")
        if wanted:
            await self.bot.set_webhook(self.url, allowed_updates=ALLOWED_UPDATES, secret_token=self.secret)
            self._registered_at = now
        return in_place and not behind
