"""The colours that the pack is printed in."""

from functools import cache

# Pairs of a colour keyword, as the drawings use it, and the ink that it stands for.
Palette = tuple[tuple[str, str], ...]

BACK_COLOURS = {"ruby": "#9c1b2e", "navy": "#1b2f5e", "forest": "#17503c", "plum": "#55245c"}

_INKS = {
    "black": "#221f2b",
    "gray": "#8b8d99",
    "silver": "#c9d1dc",
    "ivory": "#fffaec",
    "khaki": "#f5dc96",
    "gold": "#e6b345",
    "peru": "#b07f28",
    "chocolate": "#c1662f",
    "sienna": "#744026",
    "salmon": "#e8837a",
    "red": "#c22535",
    "maroon": "#7d1628",
    "orchid": "#a86fb0",
    "navy": "#213a70",
    "steelblue": "#5f8cc0",
    "green": "#1f6b4e",
    "olivedrab": "#6b9c58",
}
BACK_PALETTE: Palette = tuple(_INKS.items())

# Each royal house has its own skin, the shadow on it, and the wall behind it.
_HOUSES = (
    {"bisque": "#f5cfa8", "tan": "#dfa97f", "linen": "#edf2df"},
    {"bisque": "#d0966a", "tan": "#b0744c", "linen": "#fcf1d6"},
    {"bisque": "#fcdcc2", "tan": "#ebb697", "linen": "#fcebe3"},
    {"bisque": "#f9e2cf", "tan": "#e0baa2", "linen": "#e7edf4"},
)


def paper(*, high_contrast: bool) -> str:
    return "#ffffff" if high_contrast else "#fdfaf1"


def suit_ink(suit: int, *, four_colour: bool, high_contrast: bool) -> str:
    """The ink of a suit's indices and pips."""
    if high_contrast:
        black, red, green, blue = "#000000", "#a80014", "#005226", "#0035a0"
    else:
        black, red, green, blue = "#1b1a24", "#bf1b2d", "#14683c", "#1653b4"
    return (green, blue, red, black)[suit] if four_colour else (black, red, red, black)[suit]


@cache
def face_palette(suit: int, *, high_contrast: bool) -> Palette:
    """The inks of a suit's pictures and ornaments."""
    inks = _INKS | _HOUSES[suit]
    if high_contrast:
        inks |= {"black": "#000000", "linen": "#ffffff", "peru": "#7a5410"}
    return tuple(inks.items())
