import pytest

from decks.errors import DeckError
from decks.export import export_csv
from decks.reading import read_deck
from decks.shipped import load_shipped, shipped_names


@pytest.mark.parametrize("name", shipped_names())
def test_a_shipped_deck_loads_and_survives_export(name):
    deck = load_shipped(name)
    assert f"{deck.kind}-{deck.lang}" == name
    assert read_deck(export_csv(deck).encode(), "deck.csv").entries == deck.entries


def test_an_unknown_name_is_refused():
    with pytest.raises(DeckError, match="unknown-deck"):
        load_shipped("../words-en")
