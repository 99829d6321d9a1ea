"""The command grammar that every channel shares. A button's data is a stamp and a typed command."""

import re

from service.model.requests import Command, Words
from service.model.stamp import Stamp, read_stamp
from service.rules.games import GAMES

ALIASES = {"team": "join", "scores": "score", "colour": "pawn", "color": "pawn"}
# Verbs that the service has for its own use.
UNTYPABLE = {"code", "upload"}
BARE_ALONE = {
    *(
        "status",
        "score",
        "scores",
        "stats",
        "rules",
        "join",
        "leave",
        "begin",
        "peek",
        "pass",
        "claim",
        "uphold",
    ),
    *("flag", "skip", "pause", "resume", "abort", "rematch", "settings", "pawn", "forgetme", "play", "done"),
    "help",
}
BARE_WITH_ARGUMENTS = {
    "join": r"[a-z0-9-]{5,8}[.,]?(\s.*)?|\d\d?",
    "play": rf"({'|'.join(GAMES)})\b.*",
    "pick": r"\d+",
    "same": r"[\d\s,]+",
    "settings": r"\w+\s*=.*",
}
LETTER = re.compile(r"(?:vot[eoa]\s+)?\(?([a-z])[.)!]?", re.IGNORECASE)
NUMBERS = re.compile(r"[0-9][0-9\s,;]{0,80}\.?")


def read(text: str, prefixes: str = "/") -> Command | Words:
    text = text.strip()
    if match := re.fullmatch(rf"[{prefixes}]([A-Za-z][A-Za-z0-9_]*)[.!]?(?:[\s:]+(.*))?", text, re.DOTALL):
        return _command(match[1], match[2] or "")
    return Words(text, _bare(text))


def read_button(data: str) -> tuple[Stamp | None, Command] | None:
    """None for data that no button of ours could hold."""
    head, _, typed = data.partition(" ")
    stamp, command = read_stamp(head), read(typed)
    return (stamp, command) if isinstance(command, Command) and (stamp or head == "-") else None


def _command(verb: str, args: str) -> Command:
    verb = ALIASES.get(verb.lower(), verb.lower())
    return Command(verb.title() if verb in UNTYPABLE else verb, args.strip())


def _bare(text: str) -> Command | None:
    if letter := LETTER.fullmatch(text):
        return Command("vote", letter[1])
    if NUMBERS.fullmatch(text):
        return Command("number", text.rstrip("."))
    word, *rest = text.split(maxsplit=1) or [""]
    word = word.lower().rstrip(".!")
    if not rest:
        return _command(word, "") if word in BARE_ALONE else None
    pattern = BARE_WITH_ARGUMENTS.get(word)
    return (
        _command(word, rest[0])
        if pattern and re.fullmatch(pattern, rest[0], re.IGNORECASE | re.DOTALL)
        else None
    )
