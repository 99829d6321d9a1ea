import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from service.rules.names import clean_name, distinct_name

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        *("Zoë O'Neil", "Nguyễn Thị", "J.R.R. Jr.", "AC/DC", "Ke$ha", "<b>Ann</b> *_&", "李小龙", "김민준"),
        *("علی\u200cرضا", "ශ්\u200dරී", "प्रिया", "น้ำผึ้ง", "שָׂרָה", f"Ann {FAMILY}", SCOTLAND, "❤️ 🇧🇷 👍🏽", "1️⃣"),
    ],
)
def test_an_honest_name_is_kept(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("  Ann\n\tLee ", "Ann Lee"),
        ("\u202eA\u200bn\u200dn\u2069\x00", "Ann"),
        ("\u3164\u2800\u200d\ufe0f \u0301", ""),
        ("A\u0300\u0316\u0317\u0352nn", "Ann"),
        ("ก" + "\u0e49" * 30, "ก\u0e49"),
        ("😀" * 64 + " Ann", "😀😀😀 Ann"),
        ("a" * 64, "a" * 24),
        ("/start", "start"),
        ("Ann /\u200bleave", "Ann leave"),
        ("@everyone", "everyone"),
        ("#tag $USD", "tag USD"),
        ("https://example.com", "https example. com"),
        ("example.\u200bcom", "example. com"),
        ("Ann +1 (202) 555-0123", "Ann"),
    ],
)
def test_what_hides_or_links_is_removed(raw, name):
    assert clean_name(raw) == name


@given(st.text() | st.text("ab1/@#.: \u200d\u0301\ufe0f👩🏽🇧ع", max_size=80))
def test_any_name_ends_up_short_and_stays_so(raw):
    name = clean_name(raw)
    assert clean_name(name) == name
    for shown in (name, distinct_name(name, [name])):
        assert len(shown) <= 48
        assert len(regex.findall(r"\X", shown)) <= 24
        assert not regex.search(r"@|(?:^| )/[a-z]|\w\.[a-z]{2}", shown)


@pytest.mark.parametrize(
    ("name", "taken", "distinct"),
    [
        ("Ann", ["Anna"], "Ann"),
        ("Ann", ["Ann"], "Ann 2"),
        ("Ann", ["ANN", "ann 2"], "Ann 3"),
        ("Zoë 🦊", ["Zoe"], "Zoë 🦊 2"),
        ("Аnnа", ["Anna"], "Аnnа 2"),
        ("ΑΝΝΑ", ["anna"], "ΑΝΝΑ 2"),
        ("ВЕРА", ["вера"], "ВЕРА 2"),
        ("𝐀𝐧𝐧", ["Ann"], "𝐀𝐧𝐧 2"),
        ("a" * 24, ["a" * 24], "a" * 22 + " 2"),
        ("🦊", [], "🦊 1"),
        ("🐻", ["🦊 1"], "🐻 2"),
        ("", ["1"], "2"),
    ],
)
def test_a_name_that_could_be_mistaken_is_numbered(name, taken, distinct):
    assert distinct_name(name, iter(taken)) == distinct
