"""Looking a word up in the dictionary that its entry names."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from scripts.check_decks.dictionaries import aberto, dsl, gcide, mythes, omw, wikdict, wordnet
from scripts.check_decks.standards import standards
from scripts.check_decks.text import fold


class Library:
    """Reads a dictionary the first time that it is needed."""

    def __init__(self, folder: Path, *, wordnet_folder: Path, gcide_folder: Path, mythes_file: Path) -> None:
        self._readers: dict[str, Callable[[], Iterable[tuple[str, str]]]] = {
            "wordnet": lambda: wordnet.read(wordnet_folder),
            "gcide": lambda: gcide.read(gcide_folder),
            "italwordnet": lambda: omw.read(folder / "omw-iwn.tab", wordnet_folder),
            "multiwordnet": lambda: omw.read(folder / "omw-ita.tab", wordnet_folder),
            "mythes-it": lambda: mythes.read(mythes_file),
            "wikizionario": lambda: wikdict.read(gcide_folder, "ita"),
            "wiktionary-it": lambda: dsl.read(folder / "it-en-enwiktionary.dsl.dz"),
            "dicionario-aberto": lambda: aberto.read(folder / "dicionario-aberto-txts.zip"),
        }
        self._loaded: dict[str, dict[str, list[str]]] = {}

    def entries(self, lang: str, source: str, word: str) -> list[str]:
        """Empty if the dictionary lacks the word, or is not one of that language's."""
        if source not in standards(lang).dictionaries:
            return []
        # Dicionário Aberto is older than today's rules for accents.
        key = fold if source == "dicionario-aberto" else str.lower
        if source not in self._loaded:
            index: dict[str, list[str]] = defaultdict(list)
            for headword, text in self._readers[source]():
                index[key(headword)].append(text)
            self._loaded[source] = index
        return list(dict.fromkeys(self._loaded[source].get(key(word), [])))
