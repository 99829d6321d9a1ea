"""Time and memory to cut a plain-text book, and the same book ten times as long.

python -m bench.books FILE
"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from decks.books.gutenberg import without_boilerplate
from decks.decoding import decode
from decks.limits import MAX_FILE_BYTES, MEGABYTE
from decks.reading import read_deck

COPIES = (1, 2, 5, 10)


class Measure(NamedTuple):
    entries: int
    seconds: float
    peak_megabytes: float


def measure(data: bytes) -> Measure:
    # Processor time, so that a busy machine does not bend the ratio.
    start = time.process_time()
    reading = read_deck(data, "book.txt", author="Author", title="Title")
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Measure(len(reading.entries), seconds, peak / (MEGABYTE if sys.platform == "darwin" else 1024))


def main(path: Path) -> None:
    book = without_boilerplate(decode(path.read_bytes())).encode()
    print("copies     MB  entries  seconds  peak MB  time ratio  memory ratio")
    first = None
    # A process for each size, since a peak never comes down.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for copies in (count for count in COPIES if count * len(book) <= MAX_FILE_BYTES):
            result = pool.submit(measure, book * copies).result()
            first = first or result
            print(
                f"{copies:6} {copies * len(book) / MEGABYTE:6.1f} {result.entries:8} {result.seconds:8.2f}"
                f" {result.peak_megabytes:8.0f} {result.seconds / first.seconds:11.1f}"
                f" {result.peak_megabytes / first.peak_megabytes:13.1f}"
            )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
