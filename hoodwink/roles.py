"""The two roles: the bot takes in, and the worker does the rest. A channel is one entry in each table."""

import asyncio
import gc
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from aiohttp import web
from telegram.error import InvalidToken

from hoodwink.clients import WRONG_TOKEN, open_bot, sms_countries, twilio_client
from hoodwink.errors import CannotRun
from hoodwink.settings import Settings
from hoodwink.wiring import blocking_client, open_service, store_url
from service.core.service import Service
from service.text.catalogue import LANGUAGES, bundle
from workers.senders import Sender

log = logging.getLogger(__name__)

# Each role and each channel imports its own parts, so that a process carries only what it runs.


@dataclass
class Intake:
    routes: list[web.RouteDef] = field(default_factory=list)
    loops: list[Callable[[], Coroutine[Any, Any, None]]] = field(default_factory=list)


async def _telegram_intake(settings: Settings, service: Service, stack: AsyncExitStack) -> Intake:
    from handlers.telegram.menu import register_menu
    from handlers.telegram.polling import Poller
    from handlers.telegram.updates import Updates
    from handlers.telegram.webhook import PATH, Webhook

    bot = await stack.enter_async_context(open_bot(settings))
    updates = Updates(service, bot)
    stack.push_async_callback(updates.finish_toasts)
    log.info(
        f"the bot is @{bot.username}: add it to a group with https://t.me/{bot.username}?startgroup=play"
    )
    if not settings.uses_webhook:
        return Intake([], [Poller(updates).run, partial(register_menu, bot)])
    webhook = Webhook(updates, settings.hoodwink_public_url + PATH, settings.webhook_secret)
    return Intake([web.post(PATH, webhook.receive)], [webhook.run, partial(register_menu, bot)])


async def _sms_intake(settings: Settings, service: Service, stack: AsyncExitStack) -> Intake:
    from handlers.sms.texts import Texts
    from handlers.sms.webhooks import Webhooks

    webhooks = Webhooks(
        Texts(service, sms_countries(settings)), settings.twilio_auth_token, settings.hoodwink_public_url
    )
    return Intake(webhooks.routes(), [webhooks.run])


async def _telegram_sender(settings: Settings, service: Service, stack: AsyncExitStack) -> Sender:
    from workers.telegram.sender import TelegramSender

    bot = await stack.enter_async_context(open_bot(settings))
    return TelegramSender(bot, settings.hoodwink_rate_limits, service.clock, service.join_at)


async def _sms_sender(settings: Settings, service: Service, stack: AsyncExitStack) -> Sender:
    from workers.sms.sender import SmsOptions, SmsSender

    options = SmsOptions(
        from_number=settings.twilio_from_number,
        status_url=f"{settings.hoodwink_public_url}/sms/twilio/status#rc=3&rp=all",
        per_second=settings.hoodwink_sms_per_second,
        daily_segments=settings.hoodwink_sms_daily_segments,
        daily_segments_per_number=settings.hoodwink_sms_daily_segments_per_number,
        accented=frozenset({"pt"} if settings.hoodwink_sms_portuguese_accents else ()),
    )
    return SmsSender(service, partial(twilio_client, settings), options)


Setup = Callable[[Settings, Service, AsyncExitStack], Awaitable[Any]]
INTAKES: dict[str, Setup] = {"telegram": _telegram_intake, "sms": _sms_intake}
SENDERS: dict[str, Setup] = {"telegram": _telegram_sender, "sms": _sms_sender}


async def run_bot(settings: Settings, *, supervised: bool) -> None:
    from hoodwink.server import serving

    async with AsyncExitStack() as stack:
        service = await _start(settings, stack, supervised=supervised)
        intakes: list[Intake] = [await INTAKES[name](settings, service, stack) for name in service.channels]
        await stack.enter_async_context(
            serving(settings, service, [r for each in intakes for r in each.routes])
        )
        gc.freeze()
        try:
            async with asyncio.TaskGroup() as tasks:
                for loop in (loop for each in intakes for loop in each.loops):
                    tasks.create_task(loop())
        except* InvalidToken:
            raise CannotRun(WRONG_TOKEN) from None


async def run_worker(settings: Settings, *, supervised: bool) -> None:
    from workers.crew import run_crew
    from workers.delivery import Courier

    async with AsyncExitStack() as stack:
        service = await _start(settings, stack, supervised=supervised)
        senders: dict[str, Sender] = {
            name: await SENDERS[name](settings, service, stack) for name in service.channels
        }
        gc.freeze()
        log.info("the worker is running")
        await run_crew(Courier(service, senders), blocking_client(store_url(settings)))


async def _start(settings: Settings, stack: AsyncExitStack, *, supervised: bool) -> Service:
    if not settings.has_telegram and not settings.has_sms:
        raise CannotRun(
            "set TELEGRAM_BOT_TOKEN or the TWILIO_ settings, or run `hoodwink serve` for the playground"
        )
    service = await stack.enter_async_context(open_service(settings, wait_for_store=supervised))
    # Parsed now rather than in the middle of someone's first message.
    for lang in LANGUAGES:
        bundle(lang)
    return service
