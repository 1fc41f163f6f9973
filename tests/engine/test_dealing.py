"""Shuffling, dealing, and whose turn it is."""

import pytest

from casino_desktop.engine import Game, Position
from casino_desktop.engine.cards import DECK, parse_cards
from casino_desktop.engine.dealing import first_deal, shuffled
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import LEVELS, Seat
from tests.engine.examples import after
from tests.engine.generate import play_on


def test_a_seed_pins_each_rounds_deck():
    assert list(shuffled(Rules(), 2, 7, 0)[:8]) == parse_cards("TC 7D JH AH 2C QS TH JC")
    assert list(shuffled(Rules(), 2, 7, 1)[:8]) == parse_cards("AC TC 8C AD 4H 4D 8H 8D")
    assert sorted(shuffled(Rules(), 2, 7, 0)) == list(DECK)


def test_a_seed_deals_the_same_cards_whoever_plays_and_however():
    games = [Game.new(seed=3, seats=[Seat(), Seat.of(level)]) for level in LEVELS]
    second_deals = [play_on(game, 48, seed).position for seed, game in enumerate(games)]
    assert len({game.timeline[0][0] for game in games}) == 1
    assert len({(position.hands, position.table, position.stock) for position in second_deals}) == 1


def test_games_without_a_seed_differ():
    assert Game.new().position != Game.new().position


def test_cards_go_out_in_twos_from_the_dealers_left_then_to_the_table_then_to_the_dealer():
    position = first_deal(Rules(), seats=3, dealer=1, deck=DECK)
    assert list(map(str, position.hands)) == ["AH AS 3H 3S", "2H 2S 4H 4S", "AC AD 3C 3D"]
    assert str(position.table) == "2C 2D 4C 4D"
    assert (position.turn, position.stock) == (2, DECK[16:])


def test_point_cards_dealt_to_the_table_can_be_replaced():
    top = parse_cards("3C 3D AC 5C 4C 4D 3H 3S TD 6C 4H 4S 2S 7C 8C")
    deck = top + [card for card in DECK if card not in top]
    assert str(first_deal(Rules(), 2, 1, deck).table) == "AC 5C 6C TD"
    position = first_deal(Rules.parse("table-points:replace"), 2, 1, deck)
    assert str(position.table) == "5C 6C 7C 8C"
    assert list(position.stock) == deck[15:] + parse_cards("AC 2S TD")


def test_a_chosen_point_card_is_replaced_like_an_ace():
    top = parse_cards("3C 3D AC 5C 4C 4D 3H 3S KH 6C 4H 4S 7C 8C")
    deck = top + [card for card in DECK if card not in top]
    position = first_deal(Rules.parse("table-points:replace point-cards:KH=2"), 2, 1, deck)
    assert str(position.table) == "5C 6C 7C 8C"


def test_empty_hands_get_four_more_in_twos_and_the_table_none():
    position = after("hands=/KC; turn=1; stock=2C 2D 3C 3D 4C 4D 5C 5D 6C", "KC")
    assert position == Position.parse("hands=2C 2D 4C 4D/3C 3D 5C 5D; table=KC; stock=6C")


def test_a_short_stock_goes_as_far_as_it_goes():
    assert after("hands=KC//; stock=2C 2D 3C", "KC") == Position.parse("hands=/2C 2D/3C; table=KC; turn=1")


def test_the_turn_skips_seats_without_cards():
    assert after("hands=KC//QC", "KC").turn == 2


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_round_has_48_plays_and_then_the_deal_passes_left(players):
    game = Game.new(players=players, seed=1)
    assert (game.dealer(0), game.position.turn) == (players - 1, 0)
    assert play_on(game, 47).rounds == []
    assert game.position.turn == players - 1
    assert len(play_on(game, 1).rounds) == 1
    assert (game.dealer(1), game.position.turn, game.position.score) == (0, 1, game.rounds[0])


@pytest.mark.parametrize(
    ("rules", "players", "deals"), [("classic", 2, 5), ("classic", 4, 2), ("draw", 2, 0)]
)
def test_how_many_deals_follow_the_first(rules, players, deals):
    assert Game.new(rules, players).position.view(0).deals_left == deals


@pytest.mark.parametrize("players", [-1, 0, 1, 5, 10**12])
def test_only_two_to_four_can_play(players):
    with pytest.raises(ValueError, match="2, 3 or 4 players"):
        Game.new(players=players)
