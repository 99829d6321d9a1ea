"""Fit decks/books/weights.toml to the model-labelled cuts in cutter_labels.csv."""

import argparse
import tomllib
from pathlib import Path

from decks.books.features import Features
from decks.books.scoring import WEIGHTS, chance, described_cuts
from scripts.cutter_labels import labelled_books

Example = tuple[Features, float]
# The labels are mostly of cuts that already ranked high, so alone they understate what sank the others.
PRIOR = Path(__file__).with_name("cutter_prior.toml")
SHRINKAGE, ROUNDS = 100.0, 20


def examples(folder: Path) -> list[Example]:
    """A label whose cut the rules no longer allow is passed over."""
    return [
        (features, worth)
        for prose, labels in labelled_books(folder)
        for sentence, at, worth in labels
        if (features := described_cuts(sentence, prose.lexicon, prose.vocabulary).get(at))
    ]


def fit(rows: list[Example], prior: Features) -> Features:
    """Logistic regression shrunk toward `prior`, by a Newton step for one weight at a time."""
    rows = [({name: value for name, value in features.items() if value}, worth) for features, worth in rows]
    weights = dict.fromkeys(sorted({name for features, _ in rows for name in features}), 0.0)
    for name in list(weights) * ROUNDS:
        slope, curve = SHRINKAGE * (prior.get(name, 0) - weights[name]), SHRINKAGE
        for features, worth in rows:
            if value := features.get(name):
                expected = chance(features, weights)
                slope += value * (worth - expected)
                curve += value**2 * expected * (1 - expected)
        weights[name] += slope / curve
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="BOOKS", help="a folder with the labelled books")
    rows = examples(parser.parse_args().folder)
    ranked = sorted(fit(rows, tomllib.loads(PRIOR.read_text("utf-8"))).items(), key=lambda item: -item[1])
    print(f"{len(rows)} cuts, {sum(worth == 1 for _, worth in rows)} of them good")
    lines = ["# Log-odds for each count in features.py. Written by scripts/fit_cutter.py."]
    lines += [f"{name} = {weight:.2f}" for name, weight in ranked]
    WEIGHTS.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
