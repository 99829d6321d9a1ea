"""What can go wrong with the store."""


class StoreUnavailable(Exception):
    """Redis is down, full or read-only. Whatever was being done may be tried again."""


class NewerFormat(Exception):
    """A later release wrote this data. It is left as it is."""

    def __init__(self, found: int, known: int) -> None:
        super().__init__(
            f"the store holds format {found}, but this release reads up to format {known}: upgrade Hoodwink"
        )


class Conflict(Exception):
    """Something that a transaction read has changed since."""


class AlreadyDone(Exception):
    """This update, or this outbox entry, was committed before."""
