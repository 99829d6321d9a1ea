"""One style for every option."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from decks.cards import Entry
from decks.shipped import load_shipped, shipped_names
from service.rules.games import GAMES
from service.rules.style import likeness

ENTRY = Entry(prompt="Snood", truth="a net for the hair")
FRAGMENTS = [
    *(
        "a",
        "I",
        "i",
        "hat",
        "Big",
        "OLD",
        "snood",
        "ß",
        "é",
        "İ",
        "कि",
        "3D",
        "n",
        "rare",
        "noun",
        "com",
        "1",
    ),
    *("www.", "http://", "🎩", ":)", "\u200d", "\u0301", "\n", " - ", *" " * 8, *".,;:!?'\"“’()[]*_|/@#-=…"),
]


def polish(game, text, lang="en", entry=ENTRY):
    return GAMES[game].polish(text, entry, lang)


@pytest.mark.parametrize(
    "typed",
    [
        *("a soft hat", "A SOFT HAT", "a SOFT hat", "A Soft Hat", "a Soft Hat"),
        *("a soft hat.", "a soft hat?!", "...a soft hat…", "a soft hat;", "- a soft hat"),
        *('"a soft hat"', "“a soft hat”", "'a soft hat'", "«a soft hat»", "(a soft hat)"),
        *("  a  soft\n\nhat ", "a\u00a0soft h\u200bat", "\u202ea soft hat", "𝐚 𝐬𝐨𝐟𝐭 𝐡𝐚𝐭"),
        *("a soft 🎩 hat 👍🏽", "a soft hat :)", "a soft hat 🇮🇹"),
        *("a soft hat https://example.com/a", "a soft hat (www.example.com)", "a soft hat example.org"),
        *("(n.) a soft hat", "n. a soft hat", "Noun: a soft hat", "a soft hat [archaic]", "1. a soft hat"),
        *("*a* _soft_ ~hat~", "||a soft hat||", "a @soft #hat", "B. a soft hat"),
        *("(Scots) a soft hat", "a soft hat (Scots)", "Scots: a soft hat", "(Old Frisian) a soft hat"),
        *("Snood: a soft hat", "snood (n.) - a soft hat", "SNOOD = n. A Soft Hat"),
    ],
)
def test_every_way_of_writing_a_definition_comes_out_the_same(typed):
    assert polish("academia", typed) == "A soft hat"


@pytest.mark.parametrize(
    ("game", "typed", "shown"),
    [
        ("academia", "rare, precious", "Rare, precious"),
        ("academia", "rare-earth metal", "Rare-earth metal"),
        ("academia", "a monk’s hat from Spain", "A monk's hat from Spain"),
        ("academia", "a hat ;a cap", "A hat, a cap"),
        ("academia", "snood maker", "Snood maker"),
        ("academia", "a 2.5 kg weight", "A 2.5 kg weight"),
        ("plagio", "The hat; and i wore it.", "the hat; and I wore it"),
        ("plagio", "I wore it", "I wore it"),
        ("plagio", "Snood… And Then Some", "and then some"),
        ("plagio", "snoods galore", "snoods galore"),
        ("academia", "a hat. Worn by monks!", "A hat, worn by monks"),
        ("academia", "a hat? France has many", "A hat, France has many"),
        ("academia", "a hat (worn by monks) in winter", "A hat, worn by monks, in winter"),
        ("academia", "the hat of St. John or Mr. J. Smith", "The hat of St. John or Mr. J. Smith"),
        ("academia", "a NATO code for an OPEC or BBC spy", "A NATO code for an OPEC or BBC spy"),
        ("academia", "A HAT FROM FRANCE", "A hat from France"),
        ("academia", "A Hat From France", "A hat from France"),
        ("academia", "½ of 3 m², the 1º or nº 2", "½ of 3 m², the 1º or nº 2"),
        ("plagio", "France, and nothing else", "France, and nothing else"),
        ("plagio", "NATO", "NATO"),
        ("plagio", "Lady Catherine's hat", "Lady Catherine's hat"),
        ("plagio", "The Duke's hat", "the Duke's hat"),
        ("plagio", "Turkey and gravy", "turkey and gravy"),
    ],
)
def test_the_style_keeps_what_an_answer_says(game, typed, shown):
    assert polish(game, typed) == shown


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Thought of a hat", "a hat"),
        ("...my aunt Ermintrude thought of: a hat", "a hat"),
        ("Of a hat", "a hat"),
        ("thought, mostly", "thought, mostly"),
        ("Ermintrude the younger", "Ermintrude the younger"),
    ],
)
def test_an_ending_loses_the_openings_last_words_and_keeps_its_names(typed, shown):
    entry = Entry(prompt="All night my aunt Ermintrude thought of", truth="soup")
    assert polish("plagio", typed, entry=entry) == shown


@pytest.mark.parametrize(
    ("lang", "typed"), [("pt", "França e a ONU"), ("it", "Roma e la NATO"), ("it", "con Luigi XV e Paolo VI")]
)
def test_each_language_knows_its_own_names_and_acronyms(lang, typed):
    assert polish("plagio", typed, lang) == typed


def test_a_new_clause_may_begin_with_the_word_that_ended_the_last():
    entry = Entry(prompt="Il sindaco non è sveglio, e quando lo è,", truth="ha fame")
    assert polish("plagio", "è arrabbiato", "it", entry) == "è arrabbiato"
    assert polish("plagio", "quando lo è, è arrabbiato", "it", entry) == "è arrabbiato"


def test_only_english_capitalises_i():
    assert polish("plagio", "I gatti e i cani", "it") == "i gatti e i cani"


@pytest.mark.parametrize("name", shipped_names())
def test_every_shipped_truth_and_false_ending_changes_only_in_its_first_letter_and_its_quotes(name):
    deck, unquoted = load_shipped(name), str.maketrans("", "", "\"'“”‘’«»")
    game = next(game for game, rules in GAMES.items() if rules.deck_kind == deck.kind)
    for entry, text in ((each, text) for each in deck.entries for text in (each.truth, *each.decoys)):
        shown = polish(game, text, name[-2:], entry)
        assert shown == text or polish(game, shown, name[-2:], entry) == shown
        before, after = text.translate(unquoted), shown.translate(unquoted)
        assert (after[0].lower(), after[1:]) == (before[0].lower(), before[1:])


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.sampled_from(list(GAMES)), st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join))
@example("academia", "x . com")
@example("plagio", "snood snood n. a hat")
def test_polishing_twice_changes_nothing_more(game, text):
    once = polish(game, text)
    assert polish(game, once) == once
    assert once == " ".join(once.split())


def test_likeness_overlooks_case_spacing_punctuation_and_accents_but_not_vowel_signs():
    assert likeness("Pão-de-ló, É BOM! ❤️") == likeness("pao de lo e bom")
    assert likeness("काम") != likeness("कम")
    assert likeness("ガラス") != likeness("カラス")
