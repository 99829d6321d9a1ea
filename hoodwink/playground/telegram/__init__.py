"""A strict stand-in for Telegram: the Bot API on one side, people and groups on the other."""

from hoodwink.playground.faults import Fault, NoResponse
from hoodwink.playground.telegram.app import create_app
from hoodwink.playground.telegram.errors import ApiError, NotPossible
from hoodwink.playground.telegram.groups import Group
from hoodwink.playground.telegram.model import Button, Chat, Message, Tap
from hoodwink.playground.telegram.people import Person
from hoodwink.playground.telegram.standin import Call, TelegramStandIn

__all__ = [
    "ApiError",
    "Button",
    "Call",
    "Chat",
    "Fault",
    "Group",
    "Message",
    "NoResponse",
    "NotPossible",
    "Person",
    "Tap",
    "TelegramStandIn",
    "create_app",
]
