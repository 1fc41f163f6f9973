"""Khasino by example. `test_khasino_against_reference.py` holds it to a slow reading on random tables."""

import pickle
import random
from itertools import islice

import pytest

from casino_desktop.engine import Game, Move, Position, explain, savefile, scoring
from casino_desktop.engine.cards import DECK, Card, Cards, text_of
from casino_desktop.engine.dealing import dealer_of
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.moves import PASS, SHIYA
from casino_desktop.engine.reach import Reach
from casino_desktop.engine.redealing import redealt
from casino_desktop.engine.rules import Rules
from tests.engine.examples import after, ended, moves_in, points, refused

TWO = "rules=khasino; "
PARTNERS = "rules=khasino teams:on; "
CALL = PARTNERS + "hands=7H 2C/9C/7D 3D/9D; table=[7@0 5S 2H]; piles=/4C AS//"


@pytest.mark.parametrize(
    ("players", "hand", "table", "stock"), [(2, 10, 0, 20), (3, 13, 1, 0), (4, 10, 0, 0)]
)
def test_forty_cards_are_dealt_singly(players, hand, table, stock):
    game = Game.new("khasino", players, seed=3)
    position, deck = game.position, game.record.decks[0]
    assert sorted(deck) == list(DECK[:40])
    assert position.hands == tuple(Cards.of(deck[seat : hand * players : players]) for seat in range(players))
    assert (list(position.table), len(position.stock)) == (list(deck[40 - table :]), stock)


def test_the_second_deal_leaves_the_table_and_the_piles():
    position = after(TWO + "hands=/5C; turn=1; table=9H; piles=3C 3D/; stock=AC AD 2C 2D", "5C")
    assert str(position) == TWO + "hands=AC 2C/AD 2D; table=5C 9H; turn=0; piles=3C 3D/"


def test_a_steal_uncovers_the_next_card_and_the_smallest_ends_on_top():
    position = after(TWO + "hands=2H 9S/4H; table=7C 5D; piles=/6C 4S 9D", "2H+4S,5D,7C,9D=9")
    assert str(position) == TWO + "hands=9S/4H; table=[9@0 9D 7C 5D 4S 2H]; turn=1; piles=/6C"
    assert position.steps[-1].stolen == Cards.parse("4S 9D")
    assert position.piles == (Cards(), Cards.parse("6C"))


def test_the_order_of_a_pile_is_part_of_a_position():
    one, other = (Position.parse(TWO + f"hands=2H/4H; piles={pile}/") for pile in ("3C 5D", "5D 3C"))
    assert one != other
    assert pickle.loads(pickle.dumps(one)) == one


@pytest.mark.parametrize(
    ("text", "move", "why"),
    [
        (TWO + "hands=6H/4H; piles=/6C", "6Hx6C", "STEAL_NEEDS_BASE"),
        (TWO + "hands=6H/4H; table=6D; piles=/6C 2C", "6Hx6C,6D", "STEAL_SKIPS"),
        (TWO + "hands=6H/4H; table=6D; piles=6C/", "6Hx6C,6D", "CLOSED_PILE"),
        (TWO + "hands=6H/4H; table=6D 4C; piles=/2C", "6Hx2C,4C,6D", "STEAL_SUM"),
        (TWO + "hands=6H 6S/4H; table=6D; piles=/2C 4C", "6H+2C,4C,6D=6", "STEAL_ORDER"),
        (TWO + "hands=2H 6S/6C; table=4D [6@1 5C AC]", "2H+4D=6", "OPPONENT_BUILD"),
        (TWO + "hands=2H 6S/6C; table=4D [6@0 5C AC]", "2H+4D=6", "JOINS_BUILD"),
        (TWO + "hands=2H 6S/6C; table=[6@0 5C AC]; stock=3C 3D", "2H", "OWNER_TRAILS_EARLY"),
        (PARTNERS + "hands=AH 7S/2C/6C/2D; table=[6@2 5C AC]", "AH+AC,5C=7", "RAISES_PARTNER"),
        (PARTNERS + "hands=AH 6S 7S/2C/3C/2D; table=[6@0 5C AC] [7@0 4C 3D]", "AH", "TWO_BUILDS"),
        ("rules=khasino trail:no-match; hands=6H/4H; table=6D", "6H", "TRAILS_BESIDE_MATCH"),
        ("rules=khasino take:all; hands=6H/4H; table=6D 4C 2C", "6Hx6D", "LEAVES_GROUP"),
        (
            "rules=khasino teams:on take-partner:off; hands=6H/2C/6C/2D; table=[6@2 5C AC]",
            "6HxAC,5C",
            "TAKES_PARTNER",
        ),
        (TWO + "hands=6H/4H", "pass", "NO_CALL"),
        (PARTNERS + "hands=/2C/6C/2D; call=0 6D 6H", "6C", "CALL_AWAITED"),
        (PARTNERS + "hands=/2C/5C/2D; call=0 6D 6H", "shiya", "SHIYA_NO_CARD"),
        (PARTNERS + "hands=/6S/6C/2D; table=[6@1 5C AC]; call=0 6D 6H", "shiya", "SHIYA_BUILD_LEFT"),
        (
            PARTNERS + "hands=/2C/6C 4S 3S/2D; table=[4@2 4C 4D] [3@2 3C 3D]; call=0 6D 6H",
            "shiya",
            "SHIYA_BUILDS",
        ),
    ],
)
def test_each_refusal_names_its_rule(text, move, why):
    assert refused(text, move) == why
    assert move not in moves_in(text)


def test_a_drop_on_a_lone_top_card_is_told_that_it_needs_a_base():
    view = Position.parse(TWO + "hands=3H TH/4H; piles=/7C").view(0)
    assert explain.nearest_refusal(view, Card.parse("3H"), Cards.parse("7C")).why.name == "STEAL_NEEDS_BASE"


@pytest.mark.parametrize(
    ("rules", "table", "why"),
    [
        ("khasino", "7D", "STEAL_SUM"),
        ("khasino", "3D 4C 9C", "STEAL_SUM"),
        ("south-african", "7D", "STEAL_NEEDS_BASE"),
        ("khasino", "6D", "NO_SUM"),
    ],
)
def test_a_drop_on_a_top_card_that_makes_a_sum_with_the_table_is_told_the_rule_for_steals(rules, table, why):
    view = Position.parse(f"rules={rules}; hands=9S 3H/4H; table={table}; piles=/2S").view(0)
    assert explain.nearest_refusal(view, Card.parse("9S"), Cards.parse("2S")).why.name == why


def test_a_capture_waits_for_the_partner_whether_or_not_they_can_call():
    waiting = after(CALL, "7Hx2H,5S")
    assert str(waiting).endswith("turn=2; piles=/4C AS//; call=0 5S 2H 7H")
    assert Position.parse(str(waiting)) == waiting
    assert list(waiting.legal_moves()) == [PASS, SHIYA]
    assert not list(waiting.view(0).legal_moves())
    assert list(after(CALL.replace("7D", "8D"), "7Hx2H,5S").legal_moves()) == [PASS]


def test_play_goes_on_from_the_mover_after_either_call():
    passed, called = (after(CALL, "7Hx2H,5S", call) for call in ("pass", " Shiya "))
    assert str(passed).endswith("turn=1; piles=5S 2H 7H/4C AS//; last=0")
    assert str(called).endswith("table=[7@2 5S 2H 7H]; turn=1; piles=/4C AS//")
    assert called.view(1).history == (Move.parse("7Hx2H,5S"), SHIYA)


def test_nobody_waits_for_a_partner_without_cards():
    assert after(PARTNERS + "hands=7H/9C//9D; table=7S", "7Hx7S").turn == 1


def test_a_waiting_call_does_not_change_who_dealt():
    start = Position.parse(PARTNERS + "hands=7H 2C/9C 3C/7D 3D/9D 4C; table=7S")
    assert dealer_of(start.play(Move.parse("7Hx7S"))) == dealer_of(start) == 3


def test_a_seat_is_known_to_hold_a_lost_build_until_it_plays_that_value():
    robbed = after(PARTNERS + "hands=3S 2S/AH 9C/8H 4H/9D 2D; table=5C [8@2 6C 2C]; turn=1", "AH+2C,6C=9")
    assert robbed.known[2] == {8}
    assert after(str(robbed), "4H", "2D", "3S+5C=8").table.builds[0].owner == 2
    assert not after(str(robbed), "8H").known[2]
    hidden = robbed.view(0).unseen
    assert all(
        redealt(robbed, hidden, random.Random(seed)).hands[2] & Cards.parse("8H") for seed in range(20)
    )


def test_groups_come_in_an_order_that_can_be_played():
    position = Position.parse(TWO + "hands=2H 9S/4H; table=7C 5D 6S; piles=/3C 4S")
    groups = groups_of(
        position.rules.core, position.table, Move.parse("2H+3C,4S,5D,6S,7C=9"), position.open_piles
    )
    assert ["+".join(map(str, group)) for group in groups] == ["2H+7C", "4S+5D", "3C+6S"]


def test_a_drop_means_the_richest_steal_or_the_barest_build():
    reach = Reach(Position.parse(TWO + "hands=3S TS/4H; table=7C; piles=/2H TD TC").view(0), Card.parse("3S"))
    (meaning,) = reach.builds_on(Cards.parse("7C"))
    assert (str(meaning.fullest), str(meaning.barest)) == ("3S+7C,TC,TD=10", "3S+7C=10")


@pytest.mark.parametrize("seed", range(3))
def test_a_crowded_table_beside_three_deep_piles_gives_legal_steals(seed):
    cards = random.Random(seed).sample(DECK[:36], 36)
    piles = "/".join(text_of(cards[20 + seat :: 3]) for seat in range(3))
    position = Position.parse(
        f"rules=south-african; hands=TC/TD//; table={text_of(cards[:20])}; piles=/{piles}"
    )
    best = Reach(position.view(0), Card.parse("TC")).best_capture()
    assert position.is_legal(best)
    assert len(best.used - position.table.cards) > 5


def test_a_side_with_no_point_card_loses_its_majorities():
    finished = TWO + "hands=/; piles=AC/3S 4S 5H"
    assert (points(finished), points(finished.replace("khasino", "khasino blank:off"))) == ((11, 0), (1, 4))
    blank = scoring.score_lines(Position.parse(finished))[-1]
    assert (blank.item, blank.points) == ("blank", (10, -4))


def test_no_point_is_settled_while_it_can_be_stolen():
    assert scoring.points_won(Position.parse(TWO + "hands=2C/3C; piles=TD AS/").view(0)) == (0, 0)


def test_the_mummy_breaks_a_tie_among_three_and_otherwise_another_round_is_played():
    assert ended(TWO + "hands=//; piles=AC AD/TD/2S").winner == 1
    tied = ended(TWO + "hands=//; piles=AC AD AH/AS 2S 3C/4C; score=0/1/0")
    assert (tied.winner, len(tied.position.hands[0])) == (None, 13)


@pytest.mark.parametrize(
    ("rules", "players"), [("khasino", 2), ("south-african", 3), ("khasino teams:on", 4)]
)
def test_a_whole_game_is_saved_and_opens(rules, players):
    game, chance = Game.new(rules, players, seed=5), random.Random(5)
    while game.winner is None:
        game.play(
            max(islice(game.position.legal_moves(), 200), key=lambda move: len(move.used) + chance.random())
        )
    assert any(step.stolen for step in game.position.steps)
    opened = Game(savefile.parse(savefile.write(game.record)))
    assert (opened.position, opened.position.steps) == (game.position, game.position.steps)


def test_a_saved_deck_with_a_picture_is_refused():
    text = savefile.write(Game.new("khasino", seed=5).record)
    with pytest.raises(BadFile, match="has KS, which this game is played without"):
        savefile.parse(text.replace(" TD", " KS"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TWO + "hands=KS/2C", "KS is not in this game's pack"),
        (TWO + "hands=4C/4D; table=[4@0 3C AC] [4@1 2C 2D]", "several builds of 4"),
        (TWO + "hands=4C 3H/4D; table=[4@0 3C AC] [3@0 2C AD]", "owns several builds"),
        (TWO + "hands=4C/4D; known=4/", "known needs Khasino with teams:on"),
        (TWO + "hands=4C/4D; call=0 3C 3D", "call needs Khasino"),
        (PARTNERS + "hands=2C/3C/4C/5C; piles=AC/AD", "piles needs 4 parts"),
        (PARTNERS + "hands=2C/3C/4C/5C; known=//8/", "seat 2 is known to hold a value that it does not"),
        (PARTNERS + "hands=2C/3C/4C/5C; known=//11/", "from 1 to 10"),
        (PARTNERS + "hands=2C/3C/4C/5C; call=0 6C 7C", "are no capture"),
        (PARTNERS + "hands=2C/3C/4C/5C; call=0 6C 6D; turn=1", "seat 2's to make"),
        (PARTNERS + "hands=2C/3C/4C/5C; call=0 4C 4D", "4C is named twice"),
        (PARTNERS + "hands=///; call=0 4C 4D", "holds no card"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "khasino values:royal",
        "khasino target:11",
        "khasino length:eleven",
        "khasino trail:last-resort",
        "khasino point-cards:KH=1",
        "classic shiya:on",
        "diloti owner-trail:late",
    ],
)
def test_an_option_of_the_other_family_is_refused(text):
    with pytest.raises(ValueError, match=f"{text.split()[1]} makes no sense in this game"):
        Rules.parse(text)


def test_a_game_is_one_round_and_its_text_says_no_more():
    assert (Rules.parse("khasino").target, str(Rules.parse("khasino length:round"))) == (0, "khasino")
    assert [Rules.parse("khasino").round_points(players) for players in (2, 3, 4)] == [11, 7, 7]
