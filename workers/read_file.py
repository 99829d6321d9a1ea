"""The reading process: a file on standard input, its reading or refusal as JSON on standard output.

Its arguments are the reading function's options, as JSON, and its name if it is not `read_deck`.
Its progress goes to standard error, a percentage on each line.
"""

import gc
import json
import os
import resource
import signal
import sys
import time
from contextlib import suppress
from pkgutil import resolve_name
from typing import NoReturn

from pydantic_core import to_json

from decks.errors import DeckError
from decks.limits import MAX_READER_BYTES, MAX_READER_SECONDS, MEGABYTE

# The interpreter and its libraries, which the system does not count as data.
CODE_BYTES = 30 * MEGABYTE
# A list's rows all live to the end, so looking for garbage among them is time lost.
COLLECT_AFTER = 100_000
LOOK_EVERY = 0.1


def _answer(text: bytes) -> NoReturn:
    signal.signal(signal.SIGPROF, signal.SIG_IGN)
    sys.stdout.buffer.write(text)
    sys.stdout.flush()
    # Freeing every row would count against the time.
    os._exit(0)


def _refuse(error: DeckError) -> NoReturn:
    # It may quote an argument that is not valid UTF-8, which only this encoder escapes.
    _answer(json.dumps([error.key, error.details]).encode())


def _watch_the_time(*_: object) -> None:
    """The timer's own count is a fifth too high on a busy machine."""
    if time.process_time() > MAX_READER_SECONDS:
        _refuse(DeckError("upload-too-slow"))


def _report(done: int, total: int) -> None:
    print(100 * done // total, file=sys.stderr)


if __name__ == "__main__":
    os.nice(10)
    gc.set_threshold(COLLECT_AFTER)
    # The system may have set a lower limit already.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_READER_BYTES - CODE_BYTES,) * 2)
    signal.signal(signal.SIGPROF, _watch_the_time)
    signal.setitimer(signal.ITIMER_PROF, LOOK_EVERY, LOOK_EVERY)
    read = resolve_name(sys.argv[2] if sys.argv[2:] else "decks.reading:read_deck")
    try:
        reading = read(sys.stdin.buffer.read(), **json.loads(sys.argv[1]), progress=_report)
    except DeckError as error:
        _refuse(error)
    _answer(to_json(reading))
