"""Asks Telegram who a group's admins are, though not as often as someone can tap."""

import logging
from collections import Counter
from collections.abc import Callable

from telegram import Bot, Chat, User
from telegram.error import TelegramError

from service.model.channels import local_part

log = logging.getLogger(__name__)

# Past this many look-ups for a group in one period, the latest answer stands.
LOOK_UPS, PERIOD = 3, 10
# A batch of updates waits for this answer.
TIMEOUT = 3


class Admins:
    def __init__(self, bot: Bot, clock: Callable[[], float]) -> None:
        self.bot, self.clock = bot, clock
        self._period_ends = 0.0
        self._look_ups: Counter[int] = Counter()
        self._known: dict[int, set[int]] = {}

    async def includes(self, speaker: User | Chat, room_address: str) -> bool:
        chat = int(local_part(room_address))
        if isinstance(speaker, Chat):
            # Only its admins can post in a group's own name.
            return speaker.id == chat
        if self.clock() > self._period_ends:
            self._period_ends, self._look_ups, self._known = self.clock() + PERIOD, Counter(), {}
        self._look_ups[chat] += 1
        if self._look_ups[chat] <= LOOK_UPS or chat not in self._known:
            try:
                # Unlike a look-up of one member, this works for a bot that is no admin itself.
                admins = await self.bot.get_chat_administrators(chat, read_timeout=TIMEOUT)
                self._known[chat] = {admin.user.id for admin in admins}
            except TelegramError as error:
                log.warning("could not list a group's admins", extra={"error": type(error).__name__})
        return speaker.id in self._known.get(chat, ())
