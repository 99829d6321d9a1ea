"""Print the automatic judge's precision and recall on labelled answers. Fails on any wrong "close"."""

import argparse
import csv
from pathlib import Path

from service.rules.judge import same_content_words

COLUMNS = ("lang", "truth", "answer", "close")


def share(part: int, whole: int) -> str:
    return f"{part / whole:.1%} ({part} of {whole})" if whole else "undefined (0 of 0)"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help=f"a CSV with the columns {', '.join(COLUMNS)} (0 or 1)")
    path = parser.parse_args().file
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
    except (OSError, UnicodeError, csv.Error) as error:
        parser.error(str(error))
    if not rows or any(row.get(column) is None for row in rows for column in COLUMNS):
        parser.error(f"{path} needs rows with the columns {', '.join(COLUMNS)}")

    marked = [row for row in rows if same_content_words(row["answer"], row["truth"], row["lang"])]
    wrong = [row for row in marked if row["close"] != "1"]
    right = len(marked) - len(wrong)
    print(f"rows       {len(rows)}")
    print(f"precision  {share(right, len(marked))}")
    print(f"recall     {share(right, sum(row['close'] == '1' for row in rows))}")
    for row in wrong:
        print(f"wrongly close: {row['answer']!r} for {row['truth']!r}")
    return 1 if wrong else 0


if __name__ == "__main__":
    raise SystemExit(main())
