import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.series import Series
from tests.engine.generate import play_on


@pytest.mark.parametrize("dealer", range(3))
def test_a_game_starts_with_any_dealer_and_the_deal_passes_left(dealer):
    game = play_on(Game.new("classic target:99", 3, seed=1, dealer=dealer), 48)
    assert [positions[0].turn for positions in game.timeline] == [(dealer + 1) % 3, (dealer + 2) % 3]


def test_a_dealer_who_is_not_at_the_table_is_refused():
    with pytest.raises(ValueError, match="no seat 2 to deal"):
        Game.new(dealer=2)


def test_the_first_deal_passes_on_from_rematch_to_rematch():
    game, leaders, winners = Game.new("classic target:1", 3), [], []
    for _ in range(4):
        leaders.append(game.position.turn)
        winners.append(play_on(game).winner)
        game = game.rematch()
    assert leaders == [0, 1, 2, 0]
    assert game.series == Series(0, tuple(winners))


@pytest.mark.parametrize(
    ("series", "winner"),
    [
        (Series(3, (0, 1)), None),
        (Series(3, (0, 1, 1)), 1),
        (Series(3, (0, 1, 2)), None),
        (Series(5, (1, 1)), None),
        (Series(0, (0,) * 9), None),
    ],
)
def test_a_series_goes_to_the_first_side_with_more_than_half(series, winner):
    assert series.winner == winner


def test_a_rematch_after_a_decided_series_starts_another():
    game = Game.new("classic target:1", best_of=3)
    while play_on(game).series.winner is None:
        game = game.rematch()
    assert game.rematch().series == Series(3)
