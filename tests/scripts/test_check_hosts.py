"""The checks of keys and false endings, and the shipped decks under them."""

import re

import pytest

from decks.cards import Deck, Entry
from decks.shipped import load_shipped, shipped_names
from scripts import check_judge
from scripts.check_hosts import keys, shapes
from scripts.check_hosts.cli import check_decoys, check_keys
from service.rules.judge import same_text
from service.rules.judge.verdict import key_accepts

WORD_DECKS = [name for name in shipped_names() if name.startswith("words")]
QUOTATION_DECKS = [name for name in shipped_names() if name.startswith("quotes")]


@pytest.mark.parametrize("name", WORD_DECKS)
def test_every_shipped_word_has_a_key(name):
    assert [entry.prompt for entry in load_shipped(name).entries if not entry.key] == []


@pytest.mark.parametrize("name", QUOTATION_DECKS)
def test_every_shipped_quotation_has_three_false_endings(name):
    assert [entry.prompt for entry in load_shipped(name).entries if len(entry.decoys) != 3] == []


@pytest.mark.parametrize("name", WORD_DECKS)
def test_every_shipped_key_accepts_its_own_truth_and_hardly_any_other(name):
    deck = load_shipped(name)
    keyed, truths = [entry for entry in deck.entries if entry.key], keys.Truths(deck)
    assert [entry.prompt for entry, _ in keys.malformed(keyed)] == []
    assert [entry.prompt for entry in keyed if keys.refuses_its_truth(entry, deck.lang)] == []
    accepted = sum(len(truths.accepted_by(entry)) for entry in keyed)
    assert accepted <= keys.MOST_OTHER_TRUTHS * len(keyed) * (len(deck.entries) - 1)


@pytest.mark.parametrize("name", QUOTATION_DECKS)
def test_no_guesser_by_shape_finds_the_shipped_truths(name):
    deck = load_shipped(name)
    written = [entry for entry in deck.entries if entry.decoys]
    assert [entry.prompt for entry in written if shapes.faults(entry)] == []
    assert [d for entry in written for d in entry.decoys if same_text(d, entry.truth, deck.lang)] == []
    shares = shapes.success([(entry.truth, *entry.decoys) for entry in written])
    assert {guesser: share for guesser, share in shares.items() if share > shapes.MOST_FOUND} == {}


def test_the_index_of_truths_finds_what_trying_them_all_would():
    entries = load_shipped("words-en").entries
    truths = keys.Truths(Deck(name="test", kind="words", lang="en", entries=entries))
    key = "small|littl*|old|made of & bird|fish|boat|cup|coin|wood|name|word; cloth|tool & for ! large"
    entry = Entry(prompt="x", truth="x", key=key)
    accepted = [other for other in entries if key_accepts(other.truth, entry, "en")]
    assert len(accepted) > 3 and truths.accepted_by(entry) == accepted


def test_each_fault_of_a_key_is_named(capsys):
    cards = [
        ("runnel", "a small stream", "stream|brook"),
        ("snood", "a brook", "hair"),
        ("ort", "a scrap", "a||b"),
    ]
    entries = [Entry(prompt=word, truth=truth, key=key) for word, truth, key in cards]
    assert not check_keys(Deck(name="test", kind="words", lang="en", entries=entries), entries, several=1)
    printed = capsys.readouterr().out
    for line in (
        "malformed: ort",
        "refuses its own truth: snood",
        "accepts 1 other truths: runnel",
        "25.000%",
    ):
        assert line in printed


def test_no_italian_ending_gives_itself_away_by_an_article_that_should_have_contracted():
    entries = load_shipped("quotes-it").entries
    joins = [f"{entry.prompt} / {ending}" for entry in entries for ending in (entry.truth, *entry.decoys)]
    uncontracted = re.compile(r"\b(di|a|da|in) / (il |lo |la |i |gli |le |l')")
    assert [join for join in joins if uncontracted.search(join)] == []


def test_a_guesser_splits_ties_and_catches_a_tell(capsys):
    ballot = ("a hat, alas", "a dog", "a cat", "my cow")
    shares = shapes.success([ballot])
    assert shares["longest in characters"] == shares["odd one out by comma"] == 1
    assert (shares["majority by first word"], shares["most capitals"]) == (1 / 3, 1 / 4)
    assert shares["odd one out by first word"] == shares["shortest in words"] == 0
    assert not check_decoys([Entry(prompt="I want", truth=ballot[0], decoys=ballot[1:])])
    assert "most commas  (too often)" in capsys.readouterr().out
    assert len(shapes.faults(Entry(prompt="I want", truth="a hat", decoys=("A hat!", "a dog")))) == 2


def test_keys_are_measured_on_labelled_answers(tmp_path, capsys):
    entry, file = load_shipped("words-en").entries[0], tmp_path / "answers.csv"
    rows = f'word,answer,close\n{entry.prompt},"{entry.truth}",1\n{entry.prompt},zzz,0\n'
    file.write_text(rows)
    assert check_judge.main([str(file), "--deck", "words-en"]) == 0
    file.write_text(f"{rows}{entry.prompt},yyy,1\n")
    assert check_judge.main([str(file), "--deck", "words-en"]) == 1
    printed = capsys.readouterr().out
    assert "missed: 'yyy'" in printed and "50.0% (1 of 2)" in printed
