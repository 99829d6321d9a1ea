"""Puts a message into Telegram's form, and Telegram's errors into ours."""

import asyncio
import logging
import os
import re
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any
from urllib.parse import quote, urlencode

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram import Message as Sent
from telegram.constants import MessageLimit, ParseMode
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError

from service.actions.deliveries import Setting
from service.limits import RateLimits
from service.model.channels import Window, address, channel_of, local_part
from service.model.mail import Envelope, Priority
from service.text.message import Button, Message, folds_joined, in_rows, length_of, split
from service.text.voice import Medium
from workers.senders import (
    EditTargetGone,
    Moved,
    NotOpenedYet,
    Rejected,
    Submit,
    TopicGone,
    TryLater,
    Unreachable,
)

log = logging.getLogger(__name__)

# Without this the library warns on every 429 that `retry_after` will become a timedelta.
os.environ.setdefault("PTB_TIMEDELTA", "true")

# Sends are spaced a little wider than the limit, so that jitter on the way cannot bunch them past it.
PACE_MARGIN, SHORTEST_SECOND = 1.05, 1.04
# How much of a group's minute may be used before each kind of small talk has to wait.
SHARES = {Priority.REPLY: 0.6, Priority.REFRESH: 0.5}
# Until the lobby shows who has joined, they think that they have not. The rest is enough to open a round.
LOBBY_SHARE = 0.8
TIME_FORMATS = {"seconds": "T", "time": "t", "weekday": "wt", "date": "wdt"}
TIME_TAG = re.compile(r'<time unix="(\d+)" style="(\w+)">(.*?)</time>')
WHO_TAG = re.compile(r'<who address="telegram:(\d+)">(.*?)</who>')
# Within what is left of the outbox's hold after the slowest send.
PIN_TIMEOUT = 1.5
# About as many letters as fit across a small phone.
ROW_WIDTH = 36
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
MUTED = (
    "not enough rights to send text",
    "no rights to send",
    "no write access",
    "chat_write_forbidden",
    "chat_restricted",
)


class TelegramSender:
    def __init__(self, bot: Bot, limits: RateLimits, clock: Callable[[], float], join_at: str | None) -> None:
        self.bot, self.limits, self.clock = bot, limits, clock
        self.join_at = join_at
        self.interval = PACE_MARGIN / limits.per_second
        self._departures: deque[float] = deque(maxlen=limits.per_second)
        self._gate = asyncio.Lock()
        # One thread draws: each keeps megabytes from the allocator, and the pump needs the shared ones.
        self._easel = ThreadPoolExecutor(1, "drawing")

    @property
    def medium(self) -> Medium:
        try:
            name = self.bot.username
        except RuntimeError:
            raise TryLater("Telegram has not told the bot its name yet") from None
        return Medium(
            mention=f"@{name}",
            join_at=self.join_at,
            start_link=f"https://t.me/{name}?start=",
            caption_length=MessageLimit.CAPTION_LENGTH,
        )

    def windows(self, envelope: Envelope) -> list[Window]:
        burst = Window(self.limits.chat_per_3_seconds, 3)
        part = LOBBY_SHARE if envelope.redraws_lobby else SHARES.get(envelope.priority, 1)
        share = max(1, int(self.limits.group_per_minute * part))
        return [burst] if envelope.private else [burst, Window(share, 60)]

    async def prepare(self, envelope: Envelope, message: Message, setting: Setting) -> list[Submit]:
        chat = int(local_part(envelope.address))
        if message.picture:
            return [await self._picture(envelope, message.picture, "\n".join(message.blocks))]
        texts = [_telegram_html(part) for part in split(message.blocks, _fits)]
        rows = [[self._button(envelope, button) for button in row] for row in _legible(message.buttons)]
        keyboard = InlineKeyboardMarkup(rows) if rows else None
        if setting.edits and not message.blocks:
            change = partial(
                self.bot.edit_message_reply_markup, chat, int(setting.edits), reply_markup=keyboard
            )
            return [partial(self._submit, change, envelope)]
        if setting.edits and (envelope.refreshes or len(texts) == 1):
            # What changes, and the buttons, are in the last part.
            edit = partial(
                self.bot.edit_message_text,
                texts[-1],
                chat,
                int(setting.edits),
                parse_mode=ParseMode.HTML,
                reply_markup=keyboard,
                link_preview_options=NO_PREVIEW,
            )
            return [partial(self._submit, edit, envelope)]
        # Only a round's own posts are worth ringing a whole group for.
        silent = (envelope.expendable and not envelope.private) or self.clock() < (envelope.quiet_until or 0)
        send_text = partial(
            self.bot.send_message,
            chat,
            parse_mode=ParseMode.HTML,
            message_thread_id=envelope.topic,
            disable_notification=silent or None,
            link_preview_options=NO_PREVIEW,
        )
        keyboards = [*[None] * (len(texts) - 1), keyboard]
        parts: list[Submit] = [
            partial(self._submit, partial(send_text, text, reply_markup=markup), envelope)
            for text, markup in zip(texts, keyboards, strict=True)
        ]
        return [*parts[:-1], partial(self._and_pin, parts[-1], envelope)]

    async def _picture(self, envelope: Envelope, draw: Callable[[], bytes], caption: str) -> Submit:
        """A caption holds the scores, so it goes alone if its picture cannot. Many groups allow no photos."""
        chat, text = int(local_part(envelope.address)), _telegram_html(caption)
        # The reveal just before it has already rung.
        options: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "disable_notification": True,
            "message_thread_id": envelope.topic,
        }
        send_text = partial(self.bot.send_message, chat, text, link_preview_options=NO_PREVIEW, **options)
        alone = partial(self._submit, send_text, envelope)
        try:
            picture = await asyncio.get_running_loop().run_in_executor(self._easel, draw)
        except Exception:
            if not caption:
                raise
            log.exception("a picture would not draw")
            return alone

        async def submit() -> str | None:
            try:
                send = partial(self.bot.send_photo, chat, picture, caption=text or None, **options)
                return await self._submit(send, envelope)
            except Rejected:
                if not caption:
                    raise
                return await alone()

        return submit

    async def _and_pin(self, submit: Submit, envelope: Envelope) -> str | None:
        """Most groups give the bot no right to pin, and the message has gone either way."""
        message_id, chat = await submit(), int(local_part(envelope.address))
        with suppress(TelegramError, TimeoutError):
            async with asyncio.timeout(PIN_TIMEOUT):
                if envelope.pins and message_id:
                    await self.bot.pin_chat_message(chat, int(message_id), disable_notification=True)
                if envelope.unpins:
                    await self.bot.unpin_chat_message(chat, int(envelope.unpins))
        return message_id

    async def download(self, file_id: str) -> bytes:
        try:
            return bytes(await (await self.bot.get_file(file_id)).download_as_bytearray(read_timeout=60))
        except BadRequest as error:
            raise Rejected(error.message) from None
        except (InvalidToken, OSError):
            # The library takes any 404 for a wrong token, and reads a path on this machine by itself.
            log.error(
                "cannot fetch an upload: with a Bot API server of your own, "
                "run it with --local and let the workers read its files"
            )
            raise Rejected("the server does not hand over files") from None
        except TelegramError as error:
            raise TryLater(error.message) from None

    async def _submit(self, call: Callable[[], Awaitable[Sent | bool]], envelope: Envelope) -> str | None:
        """On a busy machine a send can leave after its slot. It then holds back the one a second behind."""
        async with self._gate:
            if len(self._departures) == self.limits.per_second:
                await asyncio.sleep(self._departures[0] + SHORTEST_SECOND - self.clock())
            self._departures.append(self.clock())
        return await _call(call, envelope)

    def _button(self, envelope: Envelope, button: Button) -> InlineKeyboardButton:
        if button.shares:
            query = urlencode({"url": button.shares[0], "text": button.shares[1]}, quote_via=quote)
            return InlineKeyboardButton(button.label, url=f"https://t.me/share/url?{query}")
        if button.command is None:
            query = "startgroup=play" if button.adds_to_group else "start=answer"
            return InlineKeyboardButton(button.label, url=f"https://t.me/{self.bot.username}?{query}")
        stamp = envelope.stamp
        if stamp and button.deal is not None:
            stamp = stamp._replace(deal=button.deal)
        if stamp and len(f"{stamp} /{button.command}".encode()) > InlineKeyboardButton.MAX_CALLBACK_DATA:
            # Only settings are so long, and they belong to no moment of play.
            stamp = stamp._replace(game=0, deal=0, phase="")
        return InlineKeyboardButton(button.label, callback_data=f"{stamp or '-'} /{button.command}")


def _legible(rows: list[list[Button]]) -> list[list[Button]]:
    """The apps share a row's width equally, and cut labels short. A tick must not move a button."""
    return [
        part
        for row in filter(None, rows)
        for part in in_rows(row, max(1, ROW_WIDTH // max(len(each.label.removeprefix("✓ ")) for each in row)))
    ]


def _fits(markup: str) -> bool:
    # Telegram ignores any formatting past the hundredth piece.
    pieces = folds_joined(markup).count("</")
    return length_of(markup) <= MessageLimit.MAX_TEXT_LENGTH and pieces <= MessageLimit.MESSAGE_ENTITIES - 10


def _telegram_html(markup: str) -> str:
    markup = markup.replace("<spoiler>", "<tg-spoiler>").replace("</spoiler>", "</tg-spoiler>")
    markup = folds_joined(markup).replace("<fold>", "<blockquote expandable>")
    markup = markup.replace("</fold>", "</blockquote>")
    markup = WHO_TAG.sub(r'<a href="tg://user?id=\1">\2</a>', markup)
    return TIME_TAG.sub(
        lambda tag: f'<tg-time unix="{tag[1]}" format="{TIME_FORMATS[tag[2]]}">{tag[3]}</tg-time>', markup
    )


async def _call(call: Callable[[], Awaitable[Sent | bool]], envelope: Envelope) -> str | None:
    try:
        sent = await call()
    except ChatMigrated as error:
        raise Moved(address(channel_of(envelope.address), error.new_chat_id)) from None
    except RetryAfter as error:
        raise TryLater("Telegram is throttling", _seconds_to_wait(error)) from None
    except Forbidden as error:
        raise (NotOpenedYet() if "initiate conversation" in error.message else Unreachable()) from None
    except BadRequest as error:
        if "message is not modified" in error.message.lower():
            return None
        raise _refusal(error.message.lower(), envelope) from None
    except TelegramError as error:
        raise TryLater(type(error).__name__) from None
    return str(sent.message_id) if isinstance(sent, Sent) else None


def _refusal(text: str, envelope: Envelope) -> Exception:
    if "chat not found" in text:
        return NotOpenedYet() if envelope.private else Unreachable()
    if (
        "message to edit not found" in text
        or "message can't be edited" in text
        or "message_id_invalid" in text
    ):
        return EditTargetGone()
    if "thread not found" in text or "topic_closed" in text or "topic_deleted" in text:
        return TopicGone() if envelope.topic else Unreachable(for_good=False)
    return Unreachable(for_good=False) if any(sign in text for sign in MUTED) else Rejected(text)


def _seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
