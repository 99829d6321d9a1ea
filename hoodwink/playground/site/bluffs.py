"""Ready-made bluffs: the truths of other cards."""

import re
from random import choice

from decks.shipped import load_shipped
from hoodwink.playground.telegram import Message, Person

# With fewer to choose from, two players would often send the same ending.
_ENOUGH_TO_CHOOSE = 8


def latest_prompt(player: Person) -> Message | None:
    """Of the bot's private messages, only one that asks for an answer offers to flag the card."""
    for message in reversed(player.received):
        if any((button.data or "").endswith(" /flag") for button in message.buttons):
            return message
    return None


def bluff(prompt: str, language: str) -> str:
    if "…" not in prompt:
        return choice(load_shipped(f"words-{language}").entries).truth
    entries = load_shipped(f"quotes-{language}").entries
    # An ending reads best after the word that it followed in its own book.
    last_word = _last_word(prompt.rpartition("…")[0])
    fitting = [
        entry for entry in entries if _last_word(entry.prompt) == last_word and entry.prompt not in prompt
    ]
    return choice(fitting if len(fitting) >= _ENOUGH_TO_CHOOSE else entries).truth


def _last_word(text: str) -> list[str]:
    return re.findall(r"\w+", text[-40:].casefold())[-1:]
