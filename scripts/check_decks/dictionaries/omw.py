"""Open Multilingual Wordnet tables: ItalWordNet and MultiWordNet."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from scripts.check_decks.dictionaries import wordnet


def read(table: Path, wordnet_folder: Path) -> Iterator[tuple[str, str]]:
    """An entry is a synset's words, its own definitions if it has any, and WordNet's English gloss."""
    lemmas: dict[str, list[str]] = defaultdict(list)
    texts: dict[str, list[str]] = defaultdict(list)
    for line in table.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            synset, kind, *_, value = line.split("\t")
            (lemmas if kind.endswith(":lemma") else texts)[synset].append(value)
    for synset, _, gloss in wordnet.synsets(wordnet_folder):
        texts[synset].append(gloss)
    for synset, words in lemmas.items():
        entry = " / ".join([f"({synset[-1]}) {', '.join(words)}", *texts[synset]])
        for word in words:
            yield word, entry
