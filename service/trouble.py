"""Logs a lasting problem when it starts, changes and ends, not on every retry."""

import logging


class Trouble:
    def __init__(self, log: logging.Logger, what: str) -> None:
        self.log, self.what = log, what
        self.cause: str | None = None

    def report(self, cause: str) -> None:
        if cause != self.cause:
            self.log.error(f"{self.what}: {cause}; will keep trying")
        self.cause = cause

    def clear(self) -> None:
        if self.cause is not None:
            self.log.info(f"recovered from: {self.what}")
        self.cause = None
