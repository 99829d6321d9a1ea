import asyncio
from dataclasses import dataclass

import pytest

from hoodwink.playground.telegram import TelegramStandIn
from hoodwink.playground.twilio import TwilioStandIn
from service.limits import RateLimits
from tests.support.direct_request import direct_bot


@dataclass
class Clock:
    now: float = 1_800_000_000

    def __call__(self):
        return self.now


class BlockingBot:
    """python-telegram-bot's own Bot, without the awaits."""

    def __init__(self, bot):
        self._bot = bot

    def __getattr__(self, method):
        return lambda *args, **kwargs: asyncio.run(getattr(self._bot, method)(*args, **kwargs))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def telegram(clock):
    roomy = RateLimits(per_second=1000, chat_per_3_seconds=1000, group_per_minute=1000)
    return TelegramStandIn("123:secret", limits=roomy, clock=clock)


@pytest.fixture
def twilio(clock):
    return TwilioStandIn("AC123", "secret", "+12025550100", "http://127.0.0.1/sms/twilio", clock)


@pytest.fixture
def bot(telegram):
    return BlockingBot(direct_bot(telegram))


@pytest.fixture
def ana(telegram):
    return telegram.add_user("Ana", "pt")


@pytest.fixture
def bruno(telegram):
    return telegram.add_user("Bruno")


@pytest.fixture
def group(telegram, ana, bruno):
    group = telegram.add_group("Friends", [ana, bruno])
    group.add_bot()
    telegram.take_updates()
    return group
