"""The house rules that the first releases lack: how they play, and how they are named and saved."""

import random
from itertools import islice

import pytest

from casino_desktop.engine import Game, Move, Position, savefile
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.redealing import redealt
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.scoring import points_won
from tests.engine.examples import after, ended, moves_in, points, refused
from tests.engine.test_candidates import listed

LATER = (
    *("build-sums:all", "owner-trail:on", "equal-cards:must", "build-limit:one"),
    *("ties:split", "values:either", "spade-five:clears"),
)


def test_loose_cards_help_a_raise_only_with_all():
    text = "hands=AH 9H/6S; table=2D [6@1 2C 4C]; rules=build-sums:"
    assert str(after(text + "all", "AH+2C,2D,4C=9").table) == "[9@0 AH 2C 2D 4C]"
    assert refused(text + "on", "AH+2C,2D,4C=9") == "RAISE_SUM"


def test_a_build_in_a_gathers_sum_is_raised_and_must_be_single():
    text = "rules=build-sums:all raise-own:off; hands=AH 6H 9H/6S; table=2D [6@{}]"
    assert refused(text.format("0 2C 4C"), "AH+2C,2D,4C=9") == "RAISES_OWN"
    assert refused(text.format("1 6C 6D"), "AH+2D,6C,6D=9") == "RAISES_MULTIPLE"


@pytest.mark.parametrize(
    ("text", "card", "moves"),
    [
        ("build-sums:all; hands=4H 9H/KC; table=AD 5D [4@0 AC 3C]", "4H", {"4H+AC,AD,3C=9", "4HxAC,3C"}),
        ("build-sums:all build-limit:one; hands=2H 4H 9H/KC; table=3D [4@0 AC 3C]", "2H", {"2H+AC,3C,3D=9"}),
        ("danish build-sums:on; hands=TD/KC; table=6D [10@0 4C 6C] 9H 7H", "TD", {"TDx4C,6C", "TDx4C,6C,6D"}),
    ],
)
def test_a_sum_that_uses_up_the_movers_own_build_frees_them_of_it(text, card, moves):
    position = Position.parse(f"rules={text}")
    legal = {str(move) for move in position.legal_moves() if str(move.card) == card}
    assert moves <= legal
    assert all(position.table.builds[0].cards <= Move.parse(move).used for move in legal)
    assert legal == {str(move) for move in listed(position, 1000)[0] if str(move.card) == card}


def test_an_owner_may_trail_any_card_but_the_one_for_the_build():
    text = "hands=4H 7H QD/KC; table=4C [7@0 2C 5C]; rules=owner-trail:on"
    assert moves_in(text) & {"4H", "7H", "QD"} == {"4H", "QD"}
    assert refused(text, "7H") == "ABANDONS_BUILD"
    assert refused(text + " trail:must-capture", "4H") == "MUST_CAPTURE"


def test_equal_cards_bind_a_capture_and_a_trail_but_no_build():
    text = "rules=equal-cards:must; hands=6H 8H JD/KC; table=2C 4C 6C JC JH"
    assert refused(text, "6Hx2C,4C") == "LEAVES_EQUALS"
    assert {refused(text, "6H"), refused(text, "JD")} == {"TRAILS_BESIDE_EQUAL"}
    assert {"6Hx6C", "6H+2C=8", "JDxJC", "8H"} <= moves_in(text)


def test_a_royal_ace_may_take_its_equal_in_a_sum_and_a_nordic_ace_has_none():
    text = "equal-cards:must; hands=AH/2C; table=AC KC"
    assert moves_in(f"rules=royal {text}") == {"AHxAC", "AHxAC,KC"}
    assert moves_in(f"rules=norwegian {text}") == {"AH", "AHxAC,KC"}


def test_one_build_at_a_time():
    text = "rules=build-limit:one; hands=AH 6H 8H/KC; table=5D 7D [8@0 3C 5C]"
    assert refused(text, "AH+5D=6") == refused(text, "AH+7D=8") == "SECOND_BUILD"
    assert "AH+3C,5C,7D=8" in moves_in(text)
    with pytest.raises(ValueError, match="build-limit:one"):
        Position.parse("rules=build-limit:one; hands=8H/KC; table=[8@0 3C 5C] [8@0 2C 6C]")


def test_the_five_of_spades_takes_fives_or_everything_and_that_is_a_sweep():
    text = "rules=danish trail:must-capture; hands=5S/7H; table=5D QC [7@1 3C 4C]"
    assert moves_in(text) == {"5Sx5D", "5Sx3C,4C,5D,QC"}
    assert refused(text, "5Sx5D,QC") == "CLEARS_ALL"
    assert after(text, "5Sx3C,4C,5D,QC").sweeps == (1, 0)
    assert moves_in("rules=danish; hands=5S/7H") == {"5S"}


def test_a_card_of_two_values_has_one_of_them_for_the_whole_move():
    text = "rules=danish; hands=2S/KC; table=2C 6D 9D"
    assert moves_in(text) == {"2S", "2Sx2C", "2Sx6D,9D"}
    assert refused(text, "2Sx2C,6D,9D") == "NO_SUM_EITHER"


def test_a_card_of_two_values_is_kept_for_one_build_only():
    text = "rules=danish; hands=TD 7H {}/KC; table=9D [10@0 4C 6C]"
    assert refused(text.format("QH"), "7H+9D=16") == "NO_CARD_FOR_BUILD"
    assert "7H+9D=16" in moves_in(text.format("TH"))


def test_a_new_deal_leaves_a_casino_with_the_build_that_only_it_can_take():
    position = Position.parse("rules=danish; hands=KC/TH 3H/TD 4H; table=[10@1 4C 6C] [16@2 7C 9C]")
    for seed in range(10):
        other = redealt(position, position.view(0).unseen, random.Random(seed))
        assert Position.parse(str(other)) == other


@pytest.mark.parametrize(
    ("piles", "expected"),
    [
        ("3C/4C", (1, 1)),
        ("3S/4S", (1, 1)),
        ("3C/4C/5C", (1, 1, 1)),
        ("3C 6C/4C/5C 7C", (1, 0, 1)),
        ("3C/4C/5C/6C", (0, 0, 0, 0)),
        ("/", (0, 0)),
    ],
)
def test_a_split_tie_is_shared_and_rounded_down(piles, expected):
    text = f"rules=ties:split; hands={'/' * piles.count('/')}; piles={piles}"
    assert points(text) == expected
    assert ended(text).position.carry == (0, 0)


def test_a_share_is_won_once_the_last_spade_is_taken():
    text = "rules=ties:split most-cards:0 most-spades:2; hands=9H/{}; piles=3S/4S"
    assert points_won(Position.parse(text.format("9C")).view(0)) == (1, 1)
    assert points_won(Position.parse(text.format("9S")).view(0)) == (0, 0)


@pytest.mark.parametrize(
    "rules", ["royal equal-cards:must", "danish build-sums:all build-limit:one owner-trail:on"]
)
def test_a_table_of_the_whole_pack_is_handled_without_listing_its_moves(rules):
    named = "AS 3H 5S 6H 2C 4C KH"
    table = f"{Cards.of(DECK) - Cards.parse(named)} [6@0 2C 4C]"
    position = Position.parse(f"rules={rules}; hands=AS 3H 5S 6H KH/; table={table}")
    moves = [*islice(position.legal_moves(), 20), *listed(position)[0]]
    for card in position.hands[0]:
        reach = Reach(position.view(0), card)
        moves += reach.best_captures() + [meant.fullest for meant in reach.builds_on(Cards.parse("2D"))]
    assert all(map(position.is_legal, moves))


@pytest.mark.parametrize("more", ["", " owner-trail:on"])
def test_only_rules_with_something_danish_are_called_danish(more):
    text = f"classic{more} sweeps:on most-cards:1 last-capture:1"
    assert str(Rules.parse(text)) == text
    assert str(Rules.parse("danish values:plain")) == "danish values:plain"


@pytest.mark.parametrize("word", LATER)
def test_each_is_saved_with_its_game(word):
    game = Game.new(word, seed=1)
    text = savefile.write(game.record)
    assert savefile.parse(text).rules == game.record.rules
