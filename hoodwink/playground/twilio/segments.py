"""Counts segments as Twilio bills them. Shares nothing with the service's count, so as to check it."""

_TWO_SEPTETS = frozenset("[\\]^{|}~€\f")
_PRINTABLE_ASCII = frozenset(map(chr, range(32, 127)))
_GSM7 = (_PRINTABLE_ASCII - {"`"}) | _TWO_SEPTETS | set("\n\r¡£¤¥§¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ")


def is_gsm7(body: str) -> bool:
    return _GSM7.issuperset(body)


def count_segments(body: str) -> int:
    if is_gsm7(body):
        sizes, alone, part = [2 if character in _TWO_SEPTETS else 1 for character in body], 160, 153
    else:
        sizes, alone, part = [2 if ord(character) > 0xFFFF else 1 for character in body], 70, 67
    if sum(sizes) <= alone:
        return 1
    segments, used = 1, 0
    for size in sizes:
        # A character of two units is never split between segments.
        if used + size > part:
            segments, used = segments + 1, 0
        used += size
    return segments
