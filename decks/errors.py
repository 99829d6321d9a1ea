"""The one way a file, a name or a download is refused."""


class DeckError(Exception):
    """`key` is a message id in the catalogues' decks.ftl, and `details` are its variables."""

    def __init__(self, key: str, details: dict[str, str | int] | None = None, **more: str | int) -> None:
        self.key = key
        self.details = {**(details or {}), **more}
        # Pickling rebuilds an exception from its args, and files are read in another process.
        super().__init__(key, self.details)
