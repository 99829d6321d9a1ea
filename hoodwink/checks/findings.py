"""One line of the doctor's report."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "skip", "warn", "FAIL"]
    subject: str
    text: str


def ok(subject: str, text: str) -> Finding:
    return Finding("ok", subject, text)


def skip(subject: str, why: str) -> Finding:
    return Finding("skip", subject, why)


def warn(subject: str, problem: str, cure: str) -> Finding:
    return Finding("warn", subject, f"{problem}: {cure}")


def fail(subject: str, problem: str, cure: str) -> Finding:
    return Finding("FAIL", subject, f"{problem}: {cure}")
