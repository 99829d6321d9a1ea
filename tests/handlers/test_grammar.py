import pytest

from handlers.grammar import read, read_button
from service.model.requests import Command, Words
from service.model.stamp import Stamp


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("/VOTE  b ", Command("vote", "b")),
        ("#answer: stop\nplease", Command("answer", "stop\nplease")),
        ("/team 2", Command("join", "2")),
        ("#1 fan of cheese", Words("#1 fan of cheese")),
        ("/ a slash", Words("/ a slash")),
        ("2, 4", Words("2, 4", Command("number", "2, 4"))),
        ("voto C", Words("voto C", Command("vote", "C"))),
        ("Status.", Words("Status.", Command("status"))),
        ("play dead", Words("play dead")),
        ("leave the room", Words("leave the room")),
    ],
)
def test_reading(text, meaning):
    assert read(text, prefixes="/#") == meaning


def test_a_hash_is_text_where_commands_start_with_a_slash():
    assert read("#blessed") == Words("#blessed")


def test_a_buttons_data_is_a_stamp_and_a_typed_command():
    assert read_button("abc.1.2.vote /vote B") == (Stamp("abc", 1, 2, "vote"), Command("vote", "B"))
    assert read_button("abc.1 /vote B") is None
