"""Wires in Telegram."""

import asyncio
import logging
from typing import TYPE_CHECKING

from hoodwink.channels.base import Role
from hoodwink.settings import Settings
from service.limits import RateLimits
from service.model.channels import Channel, Window
from service.rules.units import MINUTE
from service.trouble import Trouble
from workers.senders import Sender

if TYPE_CHECKING:
    from telegram import Bot

log = logging.getLogger(__name__)

# If Telegram has not answered by then, the role starts without it, for the sake of its other channels.
FIRST_ANSWER = 3


def telegram_channel(limits: RateLimits) -> Channel:
    return Channel("telegram", Window(limits.group_per_minute, MINUTE), buttons=True)


def describe(settings: Settings) -> Channel | None:
    return telegram_channel(settings.hoodwink_rate_limits) if settings.has_telegram else None


async def add_intake(role: Role) -> None:
    from aiohttp import web
    from telegram.error import InvalidToken

    from handlers.telegram.menu import register_menu
    from handlers.telegram.polling import Poller
    from handlers.telegram.updates import Updates
    from handlers.telegram.webhook import PATH, Webhook
    from hoodwink.clients import UNREACHABLE, bear_wrong_token

    settings, (bot, connected) = role.settings, await _open_bot(role)
    updates = Updates(role.service, bot)
    role.stack.push_async_callback(updates.finish_toasts)
    intake: Poller | Webhook = Poller(updates)
    if settings.uses_webhook:
        intake = Webhook(updates, settings.hoodwink_public_url + PATH, settings.webhook_secret)
        role.routes.append(web.post(PATH, intake.receive))

    async def take_in() -> None:
        await connected
        name = bot.username
        log.info(f"the bot is @{name}: add it to a group with https://t.me/{name}?startgroup=play")
        trouble = Trouble(log, UNREACHABLE)
        while True:
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(intake.run())
                    tasks.create_task(register_menu(bot))
            except* InvalidToken:
                await bear_wrong_token(settings, trouble)

    role.loops.append(take_in)


async def make_sender(role: Role) -> Sender:
    from workers.telegram.sender import TelegramSender

    bot, connected = await _open_bot(role)
    role.loops.append(lambda: connected)
    return TelegramSender(bot, role.settings.hoodwink_rate_limits, role.service.clock, role.service.join_at)


async def _open_bot(role: Role) -> tuple["Bot", asyncio.Task[None]]:
    from hoodwink.clients import connect, open_bot

    bot = await role.stack.enter_async_context(open_bot(role.settings))
    connected = asyncio.create_task(connect(bot, role.settings))
    role.stack.callback(connected.cancel)
    await asyncio.wait([connected], timeout=FIRST_ANSWER)
    if connected.done():
        connected.result()
    return bot, connected
