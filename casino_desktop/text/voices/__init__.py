"""What each character says. A line fits a bubble in 34 letters, and parting words a sheet in 60."""

from casino_desktop.text.voices import badger, fox, hedgehog, otter, owl, rabbit, squirrel
from casino_desktop.text.voices.occasions import Occasion

_VOICES = {
    "rabbit": rabbit.lines,
    "otter": otter.lines,
    "fox": fox.lines,
    "owl": owl.lines,
    "badger": badger.lines,
    "hedgehog": hedgehog.lines,
    "squirrel": squirrel.lines,
}


def lines_of(animal: str, occasion: Occasion) -> list[str]:
    """As many in one language as in another."""
    return _VOICES[animal]()[occasion]
