"""Telegram's HTML dialect, parsed to plain text and entities as TDLib does it."""

import re
from dataclasses import dataclass

from hoodwink.playground.telegram.entities import utf16_length
from hoodwink.playground.telegram.errors import ApiError, bad_request
from hoodwink.playground.telegram.model import Json

_ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "u": "underline",
    "ins": "underline",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
    "pre": "pre",
    "code": "code",
    "blockquote": "blockquote",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:#x([0-9a-fA-F]{1,6})(?![0-9a-fA-F])|#([0-9]{1,7})(?![0-9])|([a-zA-Z]+));?")
_TAG_NAME = re.compile(r"</?([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s*([^\s=>"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]+)(?=[\s>])))?""")
_TAG_END = re.compile(r"\s*>")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_LINK = re.compile(r"(https?|tg)://\S+|[\w-]+(\.[\w-]+)+(/\S*)?")


@dataclass(frozen=True)
class _OpenTag:
    name: str
    offset: int
    attributes: dict[str, str]


def parse_html(source: str) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    open_tags: list[_OpenTag] = []
    position = length = 0
    while tag := _TAG_NAME.search(source, position):
        pieces.append(_unescape(source[position : tag.start()]))
        length += utf16_length(pieces[-1])
        if tag[0].startswith("</"):
            position = _read_end_tag(tag, open_tags)
            closed = open_tags.pop()
            if length > closed.offset and (details := _describe(closed)):
                entities.append(details | {"offset": closed.offset, "length": length - closed.offset})
        else:
            attributes, position = _read_start_tag(tag)
            open_tags.append(_OpenTag(tag[1].lower(), length, attributes))
    if open_tags:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{open_tags[-1].name}"')
    return "".join(pieces) + _unescape(source[position:]), entities


def _read_start_tag(tag: re.Match[str]) -> tuple[dict[str, str], int]:
    source, position, name = tag.string, tag.end(), tag[1].lower()
    if position == len(source):
        raise _unparsable(f"Unclosed start tag {_place(tag)}")
    if name not in _ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{name}" {_place(tag)}')
    attributes = {}
    while not (end := _TAG_END.match(source, position)):
        attribute = _ATTRIBUTE.match(source, position)
        if not attribute:
            raise _unparsable(f"Unclosed start tag {_place(tag)}")
        attributes[attribute[1].lower()] = _unescape(attribute[2] or attribute[3] or attribute[4] or "")
        position = attribute.end()
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_place(tag)}')
    return attributes, end.end()


def _read_end_tag(tag: re.Match[str], open_tags: list[_OpenTag]) -> int:
    if not open_tags:
        raise _unparsable(f"Unexpected end tag {_place(tag)}")
    end = _TAG_END.match(tag.string, tag.end())
    if not end:
        raise _unparsable(f"Unclosed end tag {_place(tag)}")
    expected, found = open_tags[-1].name, tag[1].lower()
    if found and found != expected:
        raise _unparsable(f'Unmatched end tag {_place(tag)}, expected "</{expected}>", found "</{found}>"')
    return end.end()


def _describe(tag: _OpenTag) -> Json | None:
    """The entity that a tag makes. A link to nowhere makes none, and is no error."""
    entity: Json = {"type": _ENTITY_OF_TAG[tag.name]}
    match tag.name:
        case "a":
            url = tag.attributes.get("href", "")
            if not _LINK.fullmatch(url):
                return None
            entity["url"] = url if "://" in url else f"http://{url}"
        case "blockquote" if "expandable" in tag.attributes:
            entity["type"] = "expandable_blockquote"
        case "tg-emoji":
            entity["custom_emoji_id"] = tag.attributes.get("emoji-id", "")
            if not entity["custom_emoji_id"].isdecimal():
                raise _unparsable("Invalid custom emoji identifier specified")
        case "tg-time":
            unix, time_format = tag.attributes.get("unix", ""), tag.attributes.get("format", "")
            if not _TIME_FORMAT.fullmatch(time_format):
                raise _unparsable("Invalid date format used")
            if not unix.isdecimal():
                raise _unparsable("Invalid date specified")
            entity |= {"unix_time": int(unix), "date_time_format": time_format}
    return entity


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text)


def _character(reference: re.Match[str]) -> str:
    """A reference that Telegram does not know, such as `&nbsp;`, stays as it was written."""
    if reference[3]:
        return _NAMED_CHARACTERS.get(reference[3], reference[0])
    code = int(reference[1], 16) if reference[1] else int(reference[2])
    if 0xD800 <= code <= 0xDFFF:
        raise _unparsable("Text contains invalid Unicode characters after decoding HTML entities")
    return chr(code) if 0 < code < 0x10FFFF else reference[0]


def _place(tag: re.Match[str]) -> str:
    return f"at byte offset {len(tag.string[: tag.start()].encode())}"


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
