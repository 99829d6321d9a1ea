"""Each deck check passes on a good deck and fails on a spoiled one. All the sources here are invented."""

import gzip
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import pytest

from decks.cards import Deck, Entry
from scripts.check_decks import cli
from scripts.check_decks.library import Library
from scripts.check_decks.quotes import check_quotes
from scripts.check_decks.results import Result
from scripts.check_decks.shelf import Shelf
from scripts.check_decks.spans import MAX_LETTERS, find_sentences, fingerprint
from scripts.check_decks.words import check_words

LETTERS = "abcdefghijklmnopqrst"
WORDS = tuple(
    Entry(prompt=f"snorf{letter}", truth=f"a hat of size {letter}", pos=pos, source="wordnet")
    for letter, pos in zip(LETTERS, ["noun"] * 10 + ["verb"] * 5 + ["adjective"] * 5, strict=True)
)
QUOTES = tuple(
    Entry(
        prompt=f"The cat of aunt {letter} slept",
        truth="in the soup",
        author=f"Author {letter}",
        title=f"Book {letter}",
        source=str(number),
        hash=fingerprint(f"Le chat de tante {letter} dormait dans la crème."),
    )
    for number, letter in enumerate(LETTERS[:15])
)


@pytest.fixture
def sources(tmp_path: Path) -> Path:
    synsets = [
        f"{number:08} 06 n 01 {entry.prompt} 0 000 | a lid worn by very small goats"
        for number, entry in enumerate(WORDS)
    ]
    files = {
        "data.noun": "\n".join(["  1 a licence", *synsets]),
        "data.verb": "",
        "data.adj": "00000001 00 s 02 plim 0 glorpy(p) 0 000 | damp on one side",
        "gcide.index": "Blurt\tA\tE\nWug\tE\tK\n",
        "freedict-ita-fin.index": "sbirlo\tA\tI\n",
        "thesaurus.dat": "UTF-8\nfrullo|2\n(s.m.)|giro|volo\n(v.)|giro\nzimpo|1\n(s.m.)|salto\n",
        "dictionaries/omw-iwn.tab": "# iwn\n00000001-n\tita:lemma\tbirlo\n00000001-n\tita:def\t0\tun tappo\n",
        "dictionaries/omw-ita.tab": "# mwn\n00000001-a\tita:lemma\tmolcio\n",
        "books/index.csv": "lang,gutenberg_id,file,encoding\n"
        + "".join(f"fr,{number},chat.txt,iso-8859-1\n" for number in range(len(QUOTES)))
        + "fr,0,chat.epub,epub\nen,99,chat.txt,iso-8859-1\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "gcide.dict.dz").write_bytes(gzip.compress(b"....a wee bird...."))
    (tmp_path / "freedict-ita-fin.dict.dz").write_bytes(gzip.compress(b"un tappo...."))
    lingvo = '#NAME "Made up"\n\nzirlo\n\t[p]<m>[/p]\n\t[m1]a peg \\[of wood\\][/m]\n'.encode("utf-16-le")
    (tmp_path / "dictionaries/it-en-enwiktionary.dsl.dz").write_bytes(gzip.compress(lingvo))
    with ZipFile(tmp_path / "dictionaries/dicionario-aberto-txts.zip", "w") as archive:
        archive.writestr("txts/Z.txt", "*Zôrlo*,^1\n_m._\nUm pote.\n\n* *Zorlo*,^2\n_m._\nUm susto.\n")
        archive.writestr("txts/Names.txt", "*Zebedinho*,\nUm nome.\n")
    book = " ".join(f"Le chat de tante {letter}\r\ndormait dans la crème." for letter in LETTERS)
    (tmp_path / "books/chat.txt").write_bytes(book.encode("iso-8859-1"))
    return tmp_path


@pytest.fixture
def library(sources: Path) -> Library:
    return Library(
        sources / "dictionaries",
        wordnet_folder=sources,
        gcide_folder=sources,
        mythes_file=sources / "thesaurus.dat",
    )


def words(entries: tuple[Entry, ...] = WORDS) -> Deck:
    return Deck(name="words-en", kind="words", lang="en", entries=entries)


def quotes(entries: tuple[Entry, ...] = QUOTES) -> Deck:
    return Deck(name="quotes-en", kind="quotes", lang="en", entries=entries)


def spoiled(entries: tuple[Entry, ...], change: dict[str, str]) -> tuple[Entry, ...]:
    return (entries[0].model_copy(update=change), *entries[1:])


def failed(results: list[Result]) -> list[str]:
    return [result.check for result in results if result.problems]


def unheard_of(word: str, lang: str) -> float:
    return 0.0


@pytest.mark.parametrize(
    ("change", "checks"),
    [
        ({}, []),
        ({"prompt": "Snorfa"}, ["A single lower-case word"]),
        ({"prompt": "snorf a"}, ["A single lower-case word", "In its named dictionary"]),
        ({"pos": "adverb"}, ["Nouns, verbs and adjectives"]),
        ({"prompt": "quonk"}, ["In its named dictionary"]),
        ({"source": "gcide"}, ["In its named dictionary"]),
        ({"prompt": "zimpo", "source": "mythes-it"}, ["In its named dictionary"]),
        ({"truth": "a hat"}, ["Definition of 3–14 words"]),
        ({"truth": "hat " * 14}, []),
        ({"truth": "hat " * 15}, ["Definition of 3–14 words"]),
        ({"truth": "a hat " + "o" * 200}, ["Fits a card"]),
        ({"truth": "a big Snorfa"}, ["Defined without the word or its root"]),
        ({"truth": "a hat for snorfing"}, ["Defined without the word or its root"]),
        ({"truth": "hat worn by very small cows"}, []),
        ({"truth": "hat Worn by very, small goats"}, ["No run of 5 words from the dictionary"]),
        ({"prompt": "snorfb"}, ["No word twice"]),
        ({"truth": "A hat, of size b"}, ["No definition twice"]),
    ],
)
def test_word_checks(library: Library, change: dict[str, str], checks: list[str]) -> None:
    assert failed(check_words(words(spoiled(WORDS, change)), 20, library, unheard_of)) == checks


def test_too_few_words(library: Library) -> None:
    results = check_words(words(WORDS[:-1]), 20, library, unheard_of)
    assert failed(results) == ["At least 20 entries", "Nouns, verbs and adjectives"]


@pytest.mark.parametrize(
    ("common", "checks"), [({"snorfa"}, []), ({"snorfa", "snorfb"}, ["At least 95% below Zipf 2.5"])]
)
def test_one_word_in_twenty_may_be_common(library: Library, common: set[str], checks: list[str]) -> None:
    assert failed(check_words(words(), 20, library, lambda word, _: 2.5 if word in common else 2.4)) == checks


@pytest.mark.parametrize(
    ("lang", "source", "word", "entries"),
    [
        ("en", "wordnet", "glorpy", ["(a) damp on one side"]),
        ("en", "gcide", "wug", ["a wee bird"]),
        ("pt", "dicionario-aberto", "zórlo", ["^1\n_m._\nUm pote.", "^2\n_m._\nUm susto."]),
        ("pt", "dicionario-aberto", "zebedinho", []),
        ("it", "italwordnet", "birlo", ["(n) birlo / un tappo / a lid worn by very small goats"]),
        ("it", "italwordnet", "birlò", []),
        ("it", "multiwordnet", "molcio", ["(a) molcio / damp on one side"]),
        ("it", "mythes-it", "frullo", ["(s.m.), giro, volo", "(v.), giro"]),
        ("it", "mythes-it", "salto", []),
        ("it", "wiktionary-it", "zirlo", ["<m> a peg [of wood]"]),
        ("it", "wikizionario", "sbirlo", ["un tappo"]),
    ],
)
def test_dictionaries(library: Library, lang: str, source: str, word: str, entries: list[str]) -> None:
    assert library.entries(lang, source, word) == entries


@pytest.mark.parametrize(
    ("change", "checks"),
    [
        ({}, []),
        ({"author": "Author b"}, ["At least 15 authors", "No author above 12%"]),
        ({"title": ""}, ["One author and title for each book"]),
        ({"source": "1"}, ["One author and title for each book"]),
        ({"prompt": "The old cat — slept"}, ["Opening of 5–30 words"]),
        ({"prompt": "cat " * 31}, ["Opening of 5–30 words"]),
        ({"truth": "soundly"}, ["Ending of 2–14 words"]),
        ({"truth": "on " * 15}, ["Ending of 2–14 words"]),
        ({"prompt": "The old cat slept s" + "o" * 400}, ["Fits a card"]),
        ({"source": "99"}, ["From a book in another language"]),
        ({"source": "404"}, ["From a book in another language", "Hash found in its book"]),
        ({"hash": fingerprint("Le chien dormait.")}, ["Hash found in its book"]),
        ({"prompt": QUOTES[1].prompt}, ["No opening twice"]),
        ({"hash": QUOTES[1].hash}, ["No sentence twice"]),
    ],
)
def test_quotation_checks(sources: Path, change: dict[str, str], checks: list[str]) -> None:
    assert failed(check_quotes(quotes(spoiled(QUOTES, change)), 15, Shelf(sources / "books"))) == checks


def test_too_few_quotations(sources: Path) -> None:
    assert failed(check_quotes(quotes(), 16, Shelf(sources / "books"))) == ["At least 16 entries"]


def test_a_hash_covers_only_composed_lower_case_letters() -> None:
    assert fingerprint("«Cre\u0300me, 2 FOIS!»") == sha256("crèmefois".encode()).hexdigest()[:16]


@pytest.mark.parametrize("boundary", [*'.!?…:;"“”«»—–', "--", " '", "' ", "\n\n", "\r\n \r\n"])
def test_a_span_lies_between_boundaries(boundary: str) -> None:
    wanted = fingerprint("two; three")
    assert wanted in find_sentences(f"one{boundary}two; three{boundary}four", [wanted])


@pytest.mark.parametrize("joint", [" ", ", ", "\n", "-", "'"])
def test_a_span_does_not_start_inside_a_sentence(joint: str) -> None:
    assert not find_sentences(f"one{joint}two.", [fingerprint("two")])


def test_a_span_has_a_longest_length() -> None:
    fits, too_long = "é" * MAX_LETTERS, "o" * (MAX_LETTERS + 1)
    found = find_sentences(f"{fits}. {too_long}.", map(fingerprint, [fits, too_long]))
    assert list(found) == [fingerprint(fits)]


def run(sources: Path, deck: Deck, *options: str) -> int:
    argv = [str(sources), "--wordnet", str(sources), *options]
    return cli.main(argv, frequency=unheard_of, load=lambda _: deck)


def test_exit_status_and_table(
    sources: Path, capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    assert run(sources, words(), "--deck", "words-en") == 1
    output = capsys.readouterr().out
    assert "| `words-en` | At least 1,975 entries | 20 | **FAIL** |" in output
    assert "- only 20" in output
    monkeypatch.setitem(cli.MINIMUM_ENTRIES, "words-en", 20)
    assert run(sources, words(), "--deck", "words-en") == 0
    assert "FAIL" not in capsys.readouterr().out


def test_an_empty_deck_fails(sources: Path) -> None:
    assert run(sources, words(()), "--deck", "words-en") == 1
    assert run(sources, quotes(()), "--deck", "quotes-en") == 1


def test_a_missing_source_is_named(sources: Path, capsys: pytest.CaptureFixture[str]) -> None:
    (sources / "data.verb").unlink()
    assert run(sources, words()) == 2
    assert "data.verb" in capsys.readouterr().err


@pytest.mark.parametrize("options", [["--sample", "3"], ["--side-by-side", "words-en", "--sample", "0"]])
def test_a_meaningless_sample_is_refused(sources: Path, options: list[str]) -> None:
    with pytest.raises(SystemExit, match="2"):
        run(sources, words(), *options)


def test_quotations_side_by_side(sources: Path, capsys: pytest.CaptureFixture[str]) -> None:
    assert run(sources, quotes(), "--side-by-side", "quotes-en") == 0
    pair = (
        "ours: The cat of aunt b slept / in the soup\n   original: Le chat de tante b dormait dans la crème."
    )
    assert pair in capsys.readouterr().out


def test_a_sample_follows_its_seed(sources: Path, capsys: pytest.CaptureFixture[str]) -> None:
    def sample(seed: str) -> str:
        run(sources, words(), "--side-by-side", "words-en", "--sample", "3", "--seed", seed)
        return capsys.readouterr().out

    assert sample("1") == sample("1") != sample("2")
    assert sample("1").count("wordnet: (n) a lid worn by very small goats") == 3
