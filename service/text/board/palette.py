"""The board's colours."""

Colour = tuple[int, int, int]

TABLE = (20, 58, 64)
CARD = (31, 77, 84)
GROOVE = (17, 50, 56)
TRAVELLED = (128, 186, 182)
PAPER = (251, 243, 224)
ROAD = (226, 208, 170)
SPACE = (240, 226, 194)
FIFTH_SPACE = (229, 207, 160)
NUMBER = (122, 96, 56)
INK = (30, 34, 44)
WHITE = (255, 255, 255)
GOLD = (255, 205, 84)
START = (38, 132, 104)
FINISH = (190, 58, 52)

PAWNS: dict[str, Colour] = {
    "red": (222, 45, 48),
    "blue": (38, 112, 232),
    "green": (30, 146, 66),
    "yellow": (255, 228, 56),
    "purple": (124, 52, 176),
    "orange": (250, 140, 24),
    "pink": (255, 156, 200),
    "teal": (0, 138, 138),
    "brown": (136, 86, 48),
    "black": (36, 36, 40),
    "white": (255, 255, 255),
    "grey": (160, 165, 172),
    "lime": (166, 226, 56),
    "navy": (28, 46, 122),
    "gold": (212, 166, 44),
    "maroon": (128, 24, 48),
    "olive": (116, 120, 30),
    "cyan": (72, 218, 240),
    "coral": (255, 128, 108),
    "violet": (190, 146, 250),
}


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """The first colour with a share of the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def ink_on(colour: Colour) -> Colour:
    red, green, blue = colour
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else WHITE
