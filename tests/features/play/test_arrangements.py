import shutil

from casino_desktop.engine.cards import Cards, parse_cards
from casino_desktop.features.play.arrangements import Arrangement, Arrangements
from tests.support.paths import SAMPLES


def test_format_1_opens(store, home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "arrangements-1.json", home / "arrangements.json")
    cells = {Cards.parse("4C"): (-2, 0), Cards.parse("3S 5S"): (1, -1)}
    assert Arrangements(store).of("0123456789abcdef" * 2) == (1, cells, {0: list(parse_cards("9H 3C TS"))})


def test_only_the_latest_games_are_kept(store, clock):
    arrangements = Arrangements(store)
    for game in range(21):
        arrangements.save(str(game), Arrangement(0, {}, {}))
    clock.advance(1)
    assert [game for game in range(21) if not arrangements.of(str(game))] == [0]
