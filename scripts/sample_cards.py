"""Print cards drawn at random from those that a book gives, to be read and judged."""

import argparse
from pathlib import Path
from random import Random

from decks.reading import read_deck


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=30)
    options = parser.parse_args()
    entries = read_deck(options.book.read_bytes(), options.book.name, author="-", title="-").entries
    drawn = Random(options.seed).sample(entries, min(options.count, len(entries)))
    for number, entry in enumerate(drawn, 1):
        print(f"{number:2}. {entry.prompt} | {entry.truth}")


if __name__ == "__main__":
    main()
