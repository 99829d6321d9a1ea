"""Time the board picture, beside the least that any picture of its size costs: encoding a blank one."""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from PIL import Image

from service.text.board import Pawn, draw_board
from service.text.board.palette import PAWNS

NAMES = ["Ann", "Zoë 🦊", "João", "Giuliana", "Дмитрий", "Ben & Cleo", "محمد", "Νίκος", "李小龙", "שרה"]
SAMPLE = [
    Pawn("Ann", "red", 12, 3),
    Pawn("Zoë 🦊", "orange", 9, 2),
    Pawn("João", "blue", 9, 0),
    Pawn("Giuliana", "purple", 6, 1),
    Pawn("Дмитрий", "green", 3, 0),
]
CASES = [(8, 2), (15, 6), (15, 20), (100, 20)]
RUNS = 40


def draw(length: int, pawns: list[Pawn]) -> bytes:
    return draw_board(length, pawns, start="Start", finish="Finish")


def scatter(length: int, seats: int, group: int) -> list[Pawn]:
    return [
        Pawn(f"{NAMES[i % len(NAMES)]} {group}.{i}", colour, random.randint(3, length), random.randint(0, 3))
        for i, colour in enumerate(list(PAWNS)[:seats])
    ]


def milliseconds(work: Callable[[int], object], runs: int = RUNS) -> float:
    """The median time of a run."""
    times = []
    for run in range(runs):
        began = time.perf_counter()
        work(run)
        times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times)


def report(length: int, seats: int) -> None:
    picture = draw(length, scatter(length, seats, 0))
    size = Image.open(BytesIO(picture)).size
    again = milliseconds(lambda _: draw(length, scatter(length, seats, 0)))
    fresh = milliseconds(lambda run: draw(length, scatter(length, seats, run + 1)))
    blank = milliseconds(lambda _: Image.new("RGB", size).save(BytesIO(), "JPEG"))
    print(f"{length:6} {seats:6} {again:11.1f} {fresh:10.1f} {blank:11.1f} {len(picture) // 1000:5}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=Path, metavar="FILE", help="write a sample JPEG instead")
    if sample := parser.parse_args().sample:
        sample.write_bytes(draw(15, SAMPLE))
        return
    random.seed(0)
    print(f"First picture of the process: {milliseconds(lambda _: draw(15, SAMPLE), runs=1):.1f} ms")
    print(f"Median ms of {RUNS} pictures, encoding included:")
    print("spaces  pawns  next round  new names  blank JPEG    kB")
    for length, seats in CASES:
        report(length, seats)


if __name__ == "__main__":
    main()
