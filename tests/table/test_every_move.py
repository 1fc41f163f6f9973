"""Whatever a computer may play, a person can play."""

import random
from functools import cache

import pytest

from casino_desktop.engine import Game, Move
from tests.engine.generate import cases, play_on, random_move

ONE_IN_EVERY = [9, pytest.param(1, marks=pytest.mark.slow)]


@cache
def positions_and_moves():
    chance = random.Random(1)
    found = [position for _, position, _ in cases(70, 5)]
    found += [play_on(Game.new("classic", 2 + n % 3, n), chance.randrange(47), n).position for n in range(30)]
    return [(position, random_move(chance, position)) for position in found]


@pytest.mark.parametrize("means", ["play_by_pointer", "play_by_keys"])
@pytest.mark.parametrize("every", ONE_IN_EVERY)
def test_random_legal_moves_can_be_made_through_the_widgets(player, means, every):
    kinds = set()
    for position, move in positions_and_moves()[::every]:
        player.sit(position)
        getattr(player, means)(move)
        assert player.moves == [str(move)], position
        kinds.add((move.is_capture, move.is_build))
    assert len(kinds) == 3


@pytest.mark.parametrize("means", ["play_by_pointer", "play_by_keys"])
@pytest.mark.parametrize("move", ["9H", "9HxAC,8S", "4S+5D=9"])
def test_moves_can_be_made_with_the_whole_pack_on_the_table(player, whole_pack, means, move):
    player.sit(whole_pack)
    getattr(player, means)(Move.parse(move))
    assert player.moves == [move]


@pytest.mark.parametrize("every", ONE_IN_EVERY)
def test_highlights_are_the_cards_that_legal_moves_use(player, every):
    for _, position, _ in cases(70, 5)[::every]:
        player.sit(position)
        for card in position.hands[position.turn]:
            moves = [move for move in position.legal_moves() if move.card == card]
            expected = {str(used): "build" for move in moves if move.is_build for used in move.used}
            expected |= {str(used): "capture" for move in moves if move.is_capture for used in move.used}
            player.click(card)
            assert player.highlights() == expected, position
            player.page.table.put_back()
