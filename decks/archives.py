"""Unpacks XLSX and EPUB files without trusting what they say of their size."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from decks.errors import DeckError
from decks.limits import MAX_ARCHIVE_MEMBERS, MAX_UNPACKED_BYTES, MAX_XML_TAGS, MEGABYTE

_ENCRYPTED = 0x1
_MEDIA = (".jpg", ".jpeg", ".png", ".gif", ".webp", ".ttf", ".otf", ".woff", ".woff2", ".mp3", ".mp4")


def unpack(data: bytes) -> dict[str, bytes]:
    """Every member but pictures, fonts and sound, by name."""
    # Counted before zipfile builds an object for each.
    if data.count(b"PK\x01\x02") > MAX_ARCHIVE_MEMBERS:
        raise DeckError("deck-error-too-many-parts", limit=MAX_ARCHIVE_MEMBERS)
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise DeckError("deck-error-unpacked-too-big", limit=MAX_UNPACKED_BYTES // MEGABYTE)
        members = {}
        for member in archive.infolist():
            if member.flag_bits & _ENCRYPTED:
                raise DeckError("deck-error-locked")
            # The other methods cannot be stopped part-way, and neither format allows them.
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise DeckError("deck-error-format")
            if not member.filename.lower().endswith(_MEDIA):
                with archive.open(member) as stream:
                    # Without a size, zipfile inflates everything before it checks the declared one.
                    members[member.filename] = stream.read(member.file_size)
    if sum(content.count(b"<") for content in members.values()) > MAX_XML_TAGS:
        raise DeckError("deck-error-too-many-parts", limit=MAX_XML_TAGS)
    return members
