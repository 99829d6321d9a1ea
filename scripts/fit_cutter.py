"""Fit decks/books/weights.toml to labelled sentences.

Each line of LABELS is a JSON object:
  "book"  the path of the book that the sentence is from
  "text"  the sentence
  "cuts"  for each cut that was read, [words in the opening, whether it is a good card]
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from decks.books.book import Book
from decks.books.features import Features, of_cut, of_sentence
from decks.books.lexicon import WORD, detect_language, lexicon_for
from decks.books.scoring import WEIGHTS, allowed_cuts, chance
from decks.books.sections import the_work
from decks.books.sentences import spoken_lines
from decks.books.vocabulary import survey
from decks.opening import open_file

Example = tuple[Features, bool]
SHRINKAGE, ROUNDS = 3.0, 40


class Label(BaseModel):
    book: Path
    text: str
    cuts: list[tuple[int, bool]]


def examples(path: Path, labels: list[Label]) -> Iterator[Example]:
    book = open_file(path.read_bytes(), path.name, lambda done, total: None)
    if not isinstance(book, Book):
        raise SystemExit(f"{path} is not a book")
    counts = Counter(WORD.findall(" ".join(spoken_lines(the_work(book.blocks, ""))).lower()))
    lang = detect_language(counts)
    lexicon = lexicon_for(lang, counts)
    vocabulary = survey(counts, lang, lexicon)
    for label in labels:
        whole = of_sentence(label.text, lexicon, vocabulary)
        tokens = label.text.removesuffix(".").split()
        lower, kinds = [token.lower() for token in tokens], dict(allowed_cuts(tokens, lexicon, vocabulary))
        for at, good in label.cuts:
            if at in kinds:
                yield whole | of_cut(lower, at, kinds[at], lexicon, vocabulary), good


def fit(rows: list[Example]) -> Features:
    """Ridge logistic regression, by a Newton step for one weight at a time."""
    rows = [({name: value for name, value in features.items() if value}, good) for features, good in rows]
    weights = dict.fromkeys(sorted({name for features, _ in rows for name in features}), 0.0)
    for name in list(weights) * ROUNDS:
        slope, curve = -SHRINKAGE * weights[name], SHRINKAGE
        for features, good in rows:
            if value := features.get(name):
                expected = chance(features, weights)
                slope += value * (good - expected)
                curve += value**2 * expected * (1 - expected)
        weights[name] += slope / curve
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("labels", type=Path, metavar="LABELS")
    books = defaultdict(list)
    for line in parser.parse_args().labels.read_text("utf-8").splitlines():
        label = Label.model_validate(json.loads(line))
        books[label.book].append(label)
    rows = [example for path, labels in books.items() for example in examples(path, labels)]
    ranked = sorted(fit(rows).items(), key=lambda item: -item[1])
    print(f"{len(rows)} cuts from {len(books)} books, {sum(good for _, good in rows)} of them good")
    lines = ["# Log-odds for each count in features.py. Written by scripts/fit_cutter.py."]
    lines += [f"{name} = {weight:.2f}" for name, weight in ranked]
    WEIGHTS.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
