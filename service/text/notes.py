"""Single messages, and questions with a choice of answers."""

from collections.abc import Callable

from service.model.mail import Menu, WhichGroup
from service.rules.events import Note
from service.rules.games import GAMES
from service.rules.zones import zone_city
from service.text.message import Button, Message, in_rows
from service.text.voice import Voice, listed, quote

# The commands that a note offers as buttons.
OFFERS = {
    "benched": ["join"],
    "paused-few": ["join", "abort"],
    "paused-idle": ["resume", "abort"],
    "paused-asked": ["resume", "abort"],
    "back-in-room": ["resume", "abort"],
    "rematch-invitation": ["rematch"],
    "aborted": ["rematch"],
    "hello": ["rules", "help"],
}


def _games(v: Voice) -> list[list[Button]]:
    if v.private:
        return [[v.button("button-rules", "rules")]]
    return [[v.button(f"{game}-name", f"play {game}") for game in GAMES], [v.button("button-rules", "rules")]]


def _greeting(v: Voice, note: Note) -> Message:
    games = [v.say("game-offer", game=v.say(f"{game}-name"), blurb=v.say(f"{game}-blurb")) for game in GAMES]
    return Message([v.say("greeting"), "", *games, "", v.say("greeting-how")], _games(v))


def _help(v: Voice, note: Note) -> Message:
    """In a room each command carries the bot's name, so the whole list is kept for private chats."""
    buttons = _games(v)
    buttons[-1] += [] if v.private else [v.button("button-commands", "help")]
    return Message([v.say("help" if v.private else "help-in-room")], buttons)


def _rules(v: Voice, note: Note) -> Message:
    blocks = [block for game in str(note.details["games"]).split() for block in (v.say(f"{game}-rules"), "")]
    return Message(blocks)


def _ask_zone(v: Voice, note: Note) -> Message:
    zones = v.say("likely-zones").split()
    return Message(
        [v.note(note)], in_rows([Button(zone_city(z, v.lang), f"settings tz={z}") for z in zones], 3)
    )


def _claimed(v: Voice, note: Note) -> Message:
    uphold = v.button("button-uphold", f"uphold {note.details['seat']}", int(note.details["deal"]))
    return Message([v.note(note)], [[uphold]])


SPECIAL: dict[str, Callable[[Voice, Note], Message]] = {
    "greeting": _greeting,
    "rules-of": _rules,
    "ask-zone": _ask_zone,
    "claimed": _claimed,
    "help": _help,
    "zone-set": lambda v, note: Message([v.say(note.key, city=zone_city(str(note.details["zone"]), v.lang))]),
    "pawn-chosen": lambda v, note: Message(
        [v.say(note.key, colour=v.say(f"colour-{note.details['colour']}"))]
    ),
}


def note(v: Voice, event: Note) -> Message:
    if event.key in SPECIAL:
        return SPECIAL[event.key](v, event)
    return Message(
        [v.note(event)], [[v.button(f"button-{name}", name) for name in OFFERS.get(event.key, ())]]
    )


def menu(v: Voice, event: Menu) -> Message:
    buttons = [
        v.button(item.key, item.command) if item.key else Button(item.text, item.command)
        for item in event.items
    ]
    choices = [] if v.medium.buttons else [listed([button.label for button in buttons])]
    return Message(
        [v.note(event.note), *choices], in_rows(buttons, 4 if event.items and event.items[0].key else 2)
    )


def which_group(v: Voice, event: WhichGroup) -> Message:
    numbered = list(enumerate(event.titles, 1))
    question = v.say("which-group", text=event.text, count=len(numbered))
    lines = (
        []
        if v.medium.buttons
        else [*(f"{n}. {quote(title)}" for n, title in numbered), v.say("which-group-typed")]
    )
    return Message(
        [question, *lines], [[Button(f"{n}. {title}", f"for {n} {event.number}")] for n, title in numbered]
    )
