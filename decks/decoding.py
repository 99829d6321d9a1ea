"""Bytes to text, in whichever encoding the sender's program chose."""

import codecs
import re
import unicodedata

from charset_normalizer import from_bytes

from decks.errors import DeckError

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Windows, old Macs and DOS. A general detector takes short Western files for Baltic or Czech ones.
_WESTERN = ("cp1252", "mac_roman", "cp850")
_OTHER_WINDOWS = [f"cp{page}" for page in (*range(1250, 1259), 932, 949, 950)] + ["gb18030"]
_SAMPLE_BYTES = 100_000
_SMALL = "àáâãäçèéêëìíîïñòóôõöùúûüßåæøœ"
_CAPITAL = "ÀÁÂÃÄÇÈÉÊÌÍÑÒÓÔÕÖÙÚÜÅØ"
_WELL_PLACED = re.compile(
    rf"(?<=[A-Za-z{_SMALL}{_CAPITAL}])[{_SMALL}](?![A-Z])|[{_SMALL}](?=[a-z])|(?<!\w)[àèéáó](?!\w)"
    rf"|(?<!\w)[{_CAPITAL}](?=\w)|(?<=[A-Z])[{_CAPITAL}](?![a-z])|(?<!\w)[ÀÈÉ](?= )"
    r"|(?<=\w)’|(?<!\w)[“‘«¿¡£€]|[”»](?!\w)|(?<!\w)[’–—](?!\w)|(?<=\w\w)(?:…|—(?=\w))|(?<=\d)[ºª°–]|\xa0"
)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_RUN_OF_HIGH_BYTES = re.compile(rb"[\x80-\xff]{3,}")
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_ODD_SPACE = re.compile(r"\s{2,}|[^\S ]")
# What "surrogateescape" makes of a byte that is not UTF-8, and that byte in Windows-1252.
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_DOUBLY_ENCODED = re.compile(r"[ÃÂ][\x80-\xbfƒ‡‰€“”•šŠ]|â€")


def decode(data: bytes) -> str:
    """Returns composed text with \\n line ends and no invisible characters."""
    text = _decode(data)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return visible(text)


def visible(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    """One line of visible characters, singly spaced."""
    return _ODD_SPACE.sub(" ", visible(text)).strip()


def _decode(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace")
    if len(_CONTROL.findall(data, 0, _SAMPLE_BYTES)) > 2 + min(len(data), _SAMPLE_BYTES) // 100:
        raise DeckError("deck-error-format")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return _undo_double_encoding(data.decode())
    except UnicodeDecodeError:
        pass
    sample = data[:_SAMPLE_BYTES].decode(errors="replace")
    damaged = sample.count("\ufffd")
    if len(_NOT_ASCII.findall(sample)) >= 2 * damaged:
        # Mostly UTF-8, with lines added by a program that knew no better.
        return data.decode(errors="surrogateescape").translate(_STRAY_BYTES)
    return data.decode(_legacy_encoding(data[:_SAMPLE_BYTES]), errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:2000]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 > 5 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _undo_double_encoding(text: str) -> str:
    """Excel opens UTF-8 as Windows-1252, and saving makes the damage permanent."""
    if not _DOUBLY_ENCODED.search(text):
        return text
    windows = {ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(128, 160)}
    try:
        return text.translate(windows).encode("latin-1").decode()
    except UnicodeError:
        return text


def _legacy_encoding(sample: bytes) -> str:
    placed = {name: len(_WELL_PLACED.findall(sample.decode(name, errors="replace"))) for name in _WESTERN}
    western = max(_WESTERN, key=lambda name: (placed[name], -_rare_letters(sample, name)))
    high = sum(byte > 127 for byte in sample)
    another_script = sum(map(len, _RUN_OF_HIGH_BYTES.findall(sample))) > high / 2
    if not another_script and (placed[western] >= 0.7 * high or high < 10):
        return western
    guess = from_bytes(sample, cp_isolation=_OTHER_WINDOWS).best()
    # With little text to go by, the detector names an encoding but recognises no language in it.
    if guess is None or guess.coherence < 0.2:
        raise DeckError("deck-error-encoding")
    return guess.encoding


def _rare_letters(sample: bytes, encoding: str) -> int:
    return sum(map(sample.decode(encoding, errors="replace").count, "äåæëîïøœßû"))
