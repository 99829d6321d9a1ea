"""The command menu that Telegram shows, in each language."""

import logging

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeDefault
from telegram.error import TelegramError

from service.text.catalogue import FALLBACK, LANGUAGES, words

log = logging.getLogger(__name__)

IN_GROUPS = (
    *("play", "join", "begin", "status", "score", "stats", "rules", "leave", "claim", "flag"),
    *("skip", "pause", "resume", "abort", "kick", "settings", "help"),
)
IN_PRIVATE = (
    "start",
    "status",
    "pick",
    "vote",
    "score",
    "stats",
    "rules",
    "leave",
    "flag",
    "forgetme",
    "help",
)


async def register_menu(bot: Bot) -> None:
    """The game plays without a menu, so a failure is only logged."""
    try:
        for lang in LANGUAGES:
            for scope, verbs in (
                (BotCommandScopeAllGroupChats(), IN_GROUPS),
                (BotCommandScopeDefault(), IN_PRIVATE),
            ):
                commands = [BotCommand(verb, words(lang, f"menu-{verb}", {})) for verb in verbs]
                await bot.set_my_commands(commands, scope, None if lang == FALLBACK else lang)
    except TelegramError as error:
        log.warning(f"could not register the command menu: {error}")
