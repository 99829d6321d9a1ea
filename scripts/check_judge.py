"""Measure the automatic judge on labelled answers.

Alone it tries the content-word test, and fails on any wrong "close". With --deck it tries that deck's keys
too, and fails below 90% of the right answers or above 1% of the wrong ones.
"""

import argparse
import csv
import time
from collections.abc import Sequence
from pathlib import Path

from decks.cards import Deck
from hoodwink.deck_judging import RIGHT, UNKNOWN, Examiner
from hoodwink.deck_keeping import deck_named
from hoodwink.errors import CannotRun
from service.rules.judge import same_content_words
from service.rules.judge.vocabulary import vocabulary

COLUMNS = ("lang", "truth", "answer", "close")
DECK_COLUMNS = ("word", "answer", "close")
FEWEST_RIGHT, MOST_WRONG = 0.90, 0.01

Row = dict[str, str]


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} ({part} of {whole})" if whole else "undefined (0 of 0)"


def check_content_words(rows: list[Row]) -> bool:
    marked = [row for row in rows if same_content_words(row["answer"], row["truth"], row["lang"])]
    wrong = [row for row in marked if row["close"] != "1"]
    right = len(marked) - len(wrong)
    print(f"rows       {len(rows)}")
    print(f"precision  {share(right, len(marked))}")
    print(f"recall     {share(right, sum(row['close'] == '1' for row in rows))}")
    for row in wrong:
        print(f"wrongly close: {row['answer']!r} for {row['truth']!r}")
    return not wrong


def check_keys(rows: list[Row], deck: Deck) -> bool:
    examiner = Examiner(deck)
    started = time.process_time()
    vocabulary(examiner.lang)
    # The first answer in a language also loads its rules and its capitals.
    examiner.verdict(deck.entries[0].prompt, "OK Then")
    ready = time.process_time()
    verdicts = examiner.verdicts((row["word"], row["answer"]) for row in rows)
    each = (time.process_time() - ready) / len(rows)

    accepted: dict[str, list[bool]] = {"1": [], "0": []}
    for row, verdict in zip(rows, verdicts, strict=True):
        if verdict == UNKNOWN:
            print(f"not in the deck: {row['word']}")
            continue
        accepted[row["close"]].append(verdict == RIGHT)
        if (verdict == RIGHT) != (row["close"] == "1"):
            entry = examiner.entry(row["word"])
            fault = "wrongly accepted" if verdict == RIGHT else "missed"
            print(f"{fault}: {row['answer']!r} for {entry.prompt} ({entry.truth})\n    {entry.key}")
    right, wrong = accepted["1"], accepted["0"]
    print(f"right answers accepted  {share(sum(right), len(right))}")
    print(f"wrong answers accepted  {share(sum(wrong), len(wrong))}")
    print(f"time an answer          {each * 1000:.2f} ms, after {(ready - started) * 1000:.0f} ms once")
    return (
        bool(right or wrong)
        and sum(right) >= FEWEST_RIGHT * len(right)
        and sum(wrong) <= MOST_WRONG * len(wrong)
    )


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help=f"a CSV with the columns {', '.join(COLUMNS)} (0 or 1)")
    parser.add_argument("--deck", help=f"a deck's name; the columns are then {', '.join(DECK_COLUMNS)}")
    options = parser.parse_args(arguments)
    columns = DECK_COLUMNS if options.deck else COLUMNS
    try:
        deck = deck_named(options.deck) if options.deck else None
        with options.file.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
    except (OSError, UnicodeError, csv.Error, CannotRun) as error:
        parser.error(str(error))
    if not rows or any(row.get(column) is None for row in rows for column in columns):
        parser.error(f"{options.file} needs rows with the columns {', '.join(columns)}")
    if deck and (odd := next((row for row in rows if row["close"] not in ("0", "1")), None)):
        parser.error(f"close must be 0 or 1, and is {odd['close']!r} for {odd['word']}")
    return 0 if (check_keys(rows, deck) if deck else check_content_words(rows)) else 1


if __name__ == "__main__":
    raise SystemExit(main())
