"""Twilio's two webhooks: signed, and answered only after the commit."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from aiohttp import web
from twilio.request_validator import RequestValidator

from handlers.sms.texts import CHANNEL, Texts
from service.store.errors import StoreUnavailable
from service.store.vitals import HEARTBEAT
from service.trouble import Trouble

log = logging.getLogger(__name__)

TEXT_PATH, STATUS_PATH = "/sms/twilio", "/sms/twilio/status"
# Replies go through the outbox, so the TwiML never holds anyone's text.
NO_REPLY = '<?xml version="1.0" encoding="UTF-8"?><Response/>'
# Twilio waits 15 seconds and by default never retries a 5xx, so a store that is restarting is waited for.
WAIT_FOR_STORE = 10


class Webhooks:
    def __init__(self, texts: Texts, auth_token: str, public_url: str) -> None:
        self.texts, self.service = texts, texts.service
        self.validator, self.public_url = RequestValidator(auth_token), public_url
        self._trouble = Trouble(log, "cannot commit texts")

    def routes(self) -> list[web.RouteDef]:
        return [web.post(TEXT_PATH, self._text), web.post(STATUS_PATH, self._status)]

    async def run(self) -> None:
        """Twilio keeps no backlog to ask about, so intake is caught up whenever it can commit."""
        while True:
            with suppress(StoreUnavailable):
                await self.service.store.vitals.caught_up(CHANNEL, self.service.clock())
            await asyncio.sleep(HEARTBEAT)

    async def _text(self, request: web.Request) -> web.Response:
        return await self._commit(request, self.texts.receive)

    async def _status(self, request: web.Request) -> web.Response:
        return await self._commit(request, self.texts.report)

    async def _commit(
        self, request: web.Request, handle: Callable[[Mapping[str, str]], Awaitable[None]]
    ) -> web.Response:
        try:
            form = {name: value for name, value in (await request.post()).items() if isinstance(value, str)}
        except (ValueError, LookupError):
            raise web.HTTPForbidden from None
        # Twilio signs the address that it called, which a proxy hides from us.
        url, signature = self.public_url + request.raw_path, request.headers.get("X-Twilio-Signature", "")
        if not signature.isascii() or not self.validator.validate(url, form, signature):
            raise web.HTTPForbidden
        if not form.get("MessageSid"):
            raise web.HTTPBadRequest(text="no MessageSid")
        give_up_at = self.service.clock() + WAIT_FOR_STORE
        while True:
            try:
                await handle(form)
            except StoreUnavailable as error:
                self._trouble.report(str(error))
                if self.service.clock() > give_up_at:
                    raise web.HTTPServiceUnavailable from None
                await asyncio.sleep(HEARTBEAT)
            else:
                self._trouble.clear()
                return web.Response(text=NO_REPLY, content_type="text/xml")
