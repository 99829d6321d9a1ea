"""How the rules say no."""


class Refusal(Exception):
    """A move that is not allowed. Raised before anything changes; `key` names a catalogue message."""

    def __init__(self, key: str, /, **details: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.details = details
