import pytest

from workers.sms.segments import count_segments, simplify


@pytest.mark.parametrize("keep_accents", [True, False])
@pytest.mark.parametrize(
    ("text", "simple"),
    [
        ("“It’s” — «so»… 3\u00a0×\u202f2", '"It\'s" - "so"... 3 x 2'),
        ("🎉 Ann 👨\u200d👩\u200d👧 won 🇧🇷\n\n❤️\u200d🔥 Ben 👍🏽", "Ann won\n\nBen"),
        ("\u2068Ann 🦊\u2069: 3 (\u2068🐻 1\u2069)", "Ann: 3 (1)"),
        ("\u2068Ann\u2069, \u2068Ben\u2069.", "Ann, Ben."),
        ("1️⃣ #2 *3", "1 #2 *3"),
        ("È la CITTÀ, perché è così", "E' la CITTA', perché è così"),
        ("e\u0300", "è"),
        ("Йо Ζωή 李 علی\u200cرضا ශ්\u200dරී", "Йо Ζωή 李 علی\u200cرضا ශ්\u200dරී"),
    ],
)
def test_text_is_simplified(text, simple, keep_accents):
    assert simplify(text, keep_accents=keep_accents) == simple


def test_accents_outside_the_alphabet_go_only_when_asked():
    text = "À noite, você é o 1º à ação, Łukasz"
    assert simplify(text, keep_accents=True) == text
    assert simplify(text, keep_accents=False) == "A noite, voce é o 1o à acao, Lukasz"


@pytest.mark.parametrize(
    ("char", "one", "two"), [("a", 160, 306), ("è", 160, 306), ("€", 80, 152), ("ç", 70, 134), ("😀", 35, 66)]
)
def test_segments_fill_up_to_their_limits(char, one, two):
    assert [count_segments(char * n) for n in (1, one, one + 1, two, two + 1)] == [1, 1, 2, 2, 3]


def test_one_outside_character_makes_the_whole_text_dear():
    assert count_segments("a" * 159 + "`") == 3
