"""Delivers updates to the bot's webhook: in order within a queue, and until each is accepted or expires."""

import asyncio
from itertools import chain

import aiohttp

from hoodwink.playground.loopback import is_loopback
from hoodwink.playground.telegram.model import Update
from hoodwink.playground.telegram.updates import Webhook
from hoodwink.playground.telegram.world import World

MAX_RETRY_SECONDS = 60


class WebhookSender:
    def __init__(self, world: World) -> None:
        self._world = world
        self._busy_queues: set[str] = set()

    async def run(self) -> None:
        changes = self._world.changes
        session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=60))
        async with session, asyncio.TaskGroup() as deliveries:
            while True:
                await changes.until(self._next_update)
                with changes.lock:
                    while update := self._next_update():
                        update.delivered = True
                        self._busy_queues.add(update.queue)
                        deliveries.create_task(self._deliver(session, update))

    def _next_update(self) -> Update | None:
        updates = self._world.updates
        if not updates.webhook or len(self._busy_queues) >= updates.webhook.max_connections:
            return None
        waiting = chain(updates.repeats, updates.pending)
        return next((update for update in waiting if update.queue not in self._busy_queues), None)

    async def _deliver(self, session: aiohttp.ClientSession, update: Update) -> None:
        world, delay = self._world, 0
        while (webhook := world.updates.webhook) and not world.updates.has_expired(update):
            error = await self._post(session, webhook, update)
            if not error:
                break
            with world.changes.making():
                webhook.last_error, webhook.last_error_at = error, world.clock()
            await asyncio.sleep(delay)
            delay = min(delay * 2 or 1, MAX_RETRY_SECONDS)
        with world.changes.making():
            # With the webhook gone, the update waits for a poll.
            if webhook:
                world.updates.confirm(update)
            self._busy_queues.remove(update.queue)

    async def _post(self, session: aiohttp.ClientSession, webhook: Webhook, update: Update) -> str:
        """The error that `getWebhookInfo` will show; empty on success."""
        if not is_loopback(webhook.url):
            return "Connection refused"
        headers = {"X-Telegram-Bot-Api-Secret-Token": webhook.secret} if webhook.secret else {}
        await self._world.faults.travel()
        try:
            post = session.post(webhook.url, json=update.json, headers=headers, allow_redirects=False)
            async with post as response:
                await response.read()
        except TimeoutError:
            return "Read timeout expired"
        except aiohttp.ClientError:
            return "Connection refused"
        if 200 <= response.status < 300:
            return ""
        return f"Wrong response from the webhook: {response.status} {response.reason}"
