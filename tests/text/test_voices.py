from itertools import product

import pytest

from casino_desktop.players.characters import ANIMALS
from casino_desktop.text.catalogue import LANGUAGES, speaking
from casino_desktop.text.voices import Occasion, lines_of

PARTING = {Occasion.WON, Occasion.WON_NARROWLY, Occasion.LOST, Occasion.LOST_NARROWLY, Occasion.THANKS}


def test_no_two_lines_are_alike_in_any_voice_or_language():
    lines = []
    for language, animal, occasion in product(LANGUAGES, ANIMALS, Occasion):
        with speaking(language):
            lines += lines_of(animal, occasion)
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize("language", LANGUAGES)
def test_everyone_has_short_lines_for_every_occasion(language):
    with speaking(language):
        for animal, occasion in product(ANIMALS, Occasion):
            assert 0 < max(map(len, lines_of(animal, occasion))) <= (60 if occasion in PARTING else 34)
