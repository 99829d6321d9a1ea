"""The catalogues: a folder of Fluent files for each language."""

import logging
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from babel import localedata
from fluent.runtime import FluentBundle, FluentResource

from service.rules.state import COLOURS
from service.rules.style import likeness

log = logging.getLogger(__name__)

FOLDER = Path(__file__).parent / "catalogues"
LANGUAGES = sorted(file.parent.name for file in FOLDER.glob("*/round.ftl"))
FALLBACK = "en"
# Catalogues write "/play"; a channel may need "#play" or "/play@bot".
COMMAND = re.compile(r"(?<![\w</}])/([a-z]+)\b")
KEY = re.compile(r"^([\w-]+) *=", re.MULTILINE)


def nearest_language(tag: str) -> str:
    language = re.split("[-_]", tag.lower())[0]
    return language if language in LANGUAGES else FALLBACK


@cache
def cldr_locale(lang: str) -> str:
    """Whose plurals, dates and numbers a language uses. CLDR does not know every one."""
    return lang if localedata.exists(lang) else FALLBACK


@cache
def bundle(lang: str, files: str = "*.ftl") -> FluentBundle:
    messages = FluentBundle([cldr_locale(lang)], use_isolating=False)
    for file in sorted((FOLDER / lang).glob(files)):
        source = COMMAND.sub(r"{$slash}\1{$at}", file.read_text(encoding="utf-8"))
        messages.add_resource(FluentResource(source))
    return messages


@cache
def _files_by_key(lang: str) -> dict[str, str]:
    files = (FOLDER / lang).glob("*.ftl")
    return {key: file.name for file in files for key in KEY.findall(file.read_text(encoding="utf-8"))}


def _holding(lang: str, key: str) -> FluentBundle:
    """Only the file with this message is parsed, since a whole catalogue takes a tenth of a second."""
    file = _files_by_key(lang).get(key)
    if file and bundle(lang, file).has_message(key):
        return bundle(lang, file)
    return bundle(FALLBACK, _files_by_key(FALLBACK)[key])


def words(lang: str, key: str, variables: Mapping[str, str | int]) -> str:
    messages = _holding(lang, key)
    pattern = messages.get_message(key).value
    assert pattern is not None
    text, errors = messages.format_pattern(pattern, dict(variables))
    if errors:
        log.error("a catalogue message is faulty", extra={"key": key, "lang": lang})
    return str(text)


def colour_named(text: str) -> str | None:
    """A pawn's colour, by its name in any language."""
    wanted = likeness(text)
    if not wanted or wanted in COLOURS:
        return wanted or None
    names = ((colour, words(lang, f"colour-{colour}", {})) for lang in LANGUAGES for colour in COLOURS)
    return next((colour for colour, name in names if likeness(name) == wanted), None)
