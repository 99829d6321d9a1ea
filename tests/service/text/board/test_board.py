from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from service.text.board import Pawn, draw_board, fonts, lettering, palette
from service.text.board.layout import WIDTH, lay_out
from service.text.board.pawns import pieces

NAMES = [
    "Zoë 🦊",
    "Вера",
    "Νίκος",
    "محمد",
    "שרה",
    "李小龙",
    "김민준",
    "प्रिया",
    "🇧🇷 1",
    "",
    "Ann & Ben & Cleo +2",
]


def crowd(positions, names=NAMES):
    colours = list(palette.PAWNS)
    return [Pawn(names[i % len(names)], colours[i], at, i % 4) for i, at in enumerate(positions)]


def draw(length, pawns):
    return draw_board(length, pawns, start="Partenza", finish="Traguardo")


def forget_fonts():
    for cached in (fonts._installed, fonts.font_for, fonts.emoji_picture, lettering.drawable):
        cached.cache_clear()
    lettering.fitted_label.cache_clear()


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "_FOLDERS", ())
    forget_fonts()
    yield
    forget_fonts()


@pytest.mark.parametrize(
    ("length", "positions"),
    [(1, [0, 7]), (8, []), (15, range(20)), (100, [50] * 20), (100, range(0, 120, 6))],
)
def test_the_board_is_a_photo_of_a_shape_that_suits_a_phone(length, positions):
    image = Image.open(BytesIO(draw(length, crowd(positions))))
    assert image.format == "JPEG"
    assert image.height < 3 * image.width


def test_a_board_needs_a_space():
    with pytest.raises(ValueError, match="at least one space"):
        draw(0, [])


@pytest.mark.parametrize("length", range(1, 101))
def test_every_space_is_there_and_no_pawn_hides_another(length):
    for positions in ([0] * 20, [length + 3] * 20, [length // 2 + i % 5 for i in range(20)], range(0, 40, 2)):
        layout = lay_out(length, pieces(crowd(positions, ["Ann"])))
        spaces = {number: box for row in layout.rows for number, box in row.items()}
        assert list(spaces) == list(range(length + 1))
        assert len(layout.places) == 20
        for piece, (left, top, right, _) in layout.places:
            space = spaces[min(piece.pawn.position, length)]
            assert 0 < left < right < WIDTH
            assert 0 < top < space[1]
            assert space[0] - 5 <= (left + right) / 2 <= space[2] + 5
        for (_, one), (_, other) in combinations(layout.places, 2):
            head = one[2] - one[0]
            assert abs(one[0] - other[0]) >= head or abs(one[1] - other[1]) >= head


def test_pawns_differ_without_colour_and_keep_their_monograms():
    names = ["Ann", "Ann 2", "Anna", "Ann & Ben", "Анна", "Αννα", "🦊 1", "", ""]
    before, after = (
        {piece.colour: piece.monogram for piece in pieces(crowd(positions, names))}
        for positions in (range(20), range(20, 0, -1))
    )
    assert len(set(before.values())) == 20
    assert before == after


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Nguyễn Вера Νίκος", "Nguyễn Вера Νίκος"),
        ("李小龙", "LiXiaoLong"),
        ("さくら & Zoë", "Sakura & Zoë"),
        ("Zoë 🦊", "Zoë"),
        ("🦊 1", "fox 1"),
        ("𝓐𝓶𝔂", "Amy"),
        ("\u2068Ann\u2069\U0010fffd", "Ann"),
    ],
)
def test_what_no_font_has_is_spelt_out_or_dropped(no_system_fonts, name, shown):
    assert lettering.drawable(name) == shown


@pytest.mark.parametrize("name", ["محمد", "שרה"])
def test_right_to_left_names_are_never_drawn_backwards(no_system_fonts, monkeypatch, name):
    assert (lettering.drawable(name) == name) == fonts.can_shape()
    monkeypatch.setattr(fonts, "can_shape", lambda: False)
    forget_fonts()
    assert lettering.drawable(name).isascii()


def test_long_names_fit_and_keep_the_number_that_tells_them_apart():
    one, other = (lettering.fitted_label(f"{'Wolfgang ' * 9}{n}", 32, palette.WHITE, 240) for n in (2, 3))
    assert one.width <= 245
    assert one.tobytes() != other.tobytes()


@settings(max_examples=30, deadline=None)
@given(st.text(max_size=40))
def test_any_name_and_colour_can_be_drawn(name):
    assert draw(3, [Pawn(name, name, 1, 1), Pawn(name, "red", 1000, 1000), Pawn(name, "red", -1, -1)])


def test_threads_draw_the_same_picture(no_system_fonts):
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: draw(15, crowd(range(11))), range(8)))) == 1
