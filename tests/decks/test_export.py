import csv

import pytest

from decks.cards import Deck, Entry
from decks.export import export_csv
from decks.reading import read_deck

RISKY = ["=1+1 cats", "+44 club", "-ism", "@home", "1984", "1/2", "3 March", "TRUE", "12e45678", "'=quoted"]
TAME = ["'tis the season", '"ghost" light', 'a lone " mark', '"unclosed', "a;b,c", "snood (n.)", "word"]


def round_trip(deck):
    return read_deck(export_csv(deck).encode(), "deck.csv").entries


def test_words_read_back_the_same():
    entries = [Entry(prompt=text, truth=text, pos="noun", source=text) for text in RISKY + TAME]
    deck = Deck(name="ours", kind="words", entries=entries)
    assert round_trip(deck) == deck.entries


def test_quotations_read_back_the_same():
    entries = [
        Entry(prompt=f"{text} and... then", truth=text, author=text, title=text, source="7", hash="0012e4")
        for text in RISKY + TAME
    ]
    deck = Deck(name="ours", kind="quotes", entries=entries)
    assert round_trip(deck) == deck.entries


@pytest.mark.parametrize("text", RISKY)
def test_a_cell_stays_text_in_a_spreadsheet(text):
    exported = export_csv(Deck(name="ours", kind="words", entries=[Entry(prompt=text, truth="tame")]))
    assert list(csv.reader(exported.splitlines()))[1][:2] == [f"'{text}", "tame"]
