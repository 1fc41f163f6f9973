import re
from dataclasses import replace
from itertools import pairwise

import pytest

from benchmarks.rounds import played_round
from casino_desktop.coach import advice, lines
from casino_desktop.coach.lines import is_one_deal, play_out
from casino_desktop.coach.reasons import MoveComparison, compare
from casino_desktop.coach.stakes import Stake
from casino_desktop.coach.words.lines import LineWords
from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.players.analysis import solve

BIG_CASINO_AT_STAKE = "hands=TD KC/3H 3D; table=4C 6H; stock=TS TH TC 2C 2D 3C 3S QH"
TAKE, TRAIL = Move.parse("TDx4C,6H"), Move.parse("TD")
SEATS = (Seat(), Seat.of("casual"))


@pytest.fixture
def few_deals(monkeypatch):
    monkeypatch.setattr(lines, "_DEALS", 3)
    monkeypatch.setattr(lines, "_WORK_FOR_HANDS", 500)


def played(position, better, worse, open_hands=()):
    view = Position.parse(position).view(0)
    return play_out(view, compare(view, better, worse, open_hands))


def check(out, position, open_hands=()):
    """Every line is legal play from a deal that fits the view, and every guessed card is marked."""
    view, known = out.view, position.hands[position.turn] | Cards.of(c for hand in open_hands for c in hand)
    for deal in out.deals:
        assert len({line[0] for line in deal.lines}) == 1
        for move, line in zip(out.moves, deal.lines, strict=True):
            assert (line[0].view(view.seat), line[1].steps[-1].move) == (view, move)
            assert all(before.play(later.steps[-1].move) == later for before, later in pairwise(line))
            shown = Cards.of(card for now in line for hand in now.hands for card in hand)
            assert shown - known <= deal.imagined or line[0].hands == position.hands
        assert not deal.imagined & known


@pytest.mark.parametrize(
    ("rules", "seats", "index"),
    [("classic", 2, 10), ("draw", 2, 10), ("laisto", 3, 11), ("danish teams:on", 4, 42)],
)
def test_a_line_is_legal_play_from_a_deal_that_fits_the_view(few_deals, rules, seats, index):
    position, after = played_round(rules, ["beginner"] * seats, 2)[index : index + 2]
    out = play_out(position.view(position.turn), MoveComparison(after.steps[-1].move))
    check(out, position)
    assert len({deal.lines[0][0] for deal in out.deals} - {position}) >= 1
    assert seats < len(out.deals[0].lines[0]) - 1 <= 8


def test_the_first_deal_shows_the_stake_going_each_way():
    out = played(BIG_CASINO_AT_STAKE, TAKE, TRAIL)
    taken, lost = out.deals[0].lines
    assert out.stake.cards == TRAIL.cards
    assert (TRAIL.card in taken[-1].piles[0], TRAIL.card in lost[-1].piles[1]) == (True, True)
    told, end = LineWords(out, SEATS, 0), len(lost) - 1
    assert told.verdict(0) == "Better. You get 10♦."
    assert re.fullmatch(
        r"About \d+ points worse\. You get 10♦ \d+(% of the time| times? in 10)\.", told.verdict(1)
    )
    assert told.caption(out.deals[0], 1, 0) == "One way it could go. The blue cards are only guesses."
    assert told.caption(out.deals[0], 1, end) == "This time: Otter gets 10♦."


def test_where_fewest_wins_a_stake_is_no_prize():
    out = played(f"rules=goal:fewest; {BIG_CASINO_AT_STAKE}", TRAIL, TAKE)
    assert LineWords(out, SEATS, 0).verdict(1).endswith("You are stuck with 10♦.")


def test_an_ace_that_still_waits_in_one_line_settles_nothing():
    start = Position.parse("hands=KC KD/6D 9C; table=AH 5C AS")
    waiting = start.play(Move.parse("KC")).play(Move.parse("9C"))
    lost = start.play(Move.parse("KD")).play(Move.parse("6DxAH,5C"))
    won = replace(lost, piles=lost.piles[::-1])
    aces = next(item for item in start.rules.items(2) if item.name == "ace")
    stake = Stake(aces, Cards.parse("AH AS"), (), is_certain=False)
    assert [stake.shows_in(end, lost, start.view(0)) for end in (waiting, won, lost)] == [False, True, False]


def test_the_hidden_cards_make_no_difference():
    twin = BIG_CASINO_AT_STAKE.replace("3H 3D", "TS QH").replace("TS TH", "3H TH").replace("3S QH", "3S 3D")
    assert played(twin, TAKE, TRAIL) == played(BIG_CASINO_AT_STAKE, TAKE, TRAIL)


def test_an_open_hand_is_played_as_it_lies_and_is_not_imagined():
    position = Position.parse(BIG_CASINO_AT_STAKE)
    out = played(BIG_CASINO_AT_STAKE, TAKE, TRAIL, position.hands)
    check(out, position, position.hands)
    assert {deal.lines[0][0].hands for deal in out.deals} == {position.hands}


def test_a_last_deal_for_two_is_played_perfectly_and_has_no_odds():
    position = Position.parse("hands=TD 9C 5C/TS 8H 2D; table=4C 6H 3D")
    margins = solve(position)
    best, worst = max(margins, key=margins.get), min(margins, key=margins.get)
    out = played(str(position), best, worst)
    (deal,) = out.deals
    assert deal.imagined == NO_CARDS
    for move, line in zip(out.moves, deal.lines, strict=True):
        end = line[-1]
        while not end.is_over:
            end = end.play(max(later := solve(end), key=later.get))
        assert end.margin(0) == margins[move]
    verdict = LineWords(out, SEATS, 0).verdict(1)
    assert verdict.startswith(f"{margins[best] - margins[worst]} points worse. Otter gets")
    assert "time" not in verdict


def test_only_one_covered_hand_can_be_counted_out():
    three = Position.parse("hands=TD/TS/8H; table=4C")
    assert not is_one_deal(three.view(0))
    assert is_one_deal(three.view(0), (*three.hands[:2], NO_CARDS))


def test_level_moves_get_no_odds_and_an_only_move_one_line():
    level = played("hands=KC KD/3H 3D; table=4C", Move.parse("KC"), Move.parse("KD"))
    assert [LineWords(level, SEATS, 0).verdict(move) for move in (0, 1)] == [
        "A close call.",
        "About as good.",
    ]
    view = Position.parse("hands=3H/TC; table=KS").view(0)
    only = play_out(view, advice.hint(view))
    assert (len(only.deals[0].lines), LineWords(only, SEATS, 0).verdict(0)) == (1, "The only move.")


def test_another_players_move_is_told_by_name():
    out = played(BIG_CASINO_AT_STAKE, TAKE, TRAIL)
    told = LineWords(out, SEATS[::-1], 1)
    assert told.verdict(0) == "Better. Otter gets 10♦."
    assert told.caption(out.deals[0], 1, len(out.deals[0].lines[1]) - 1) == "This time: You get 10♦."


@pytest.mark.slow
@pytest.mark.parametrize("rules", [*PRESETS, "classic goal:fewest", "classic teams:on", "khasino teams:on"])
def test_every_hint_can_be_played_out_and_worded(rules):
    for count in Rules.parse(rules).player_counts[:2]:
        seats = (Seat(), *[Seat.of("casual")] * (count - 1))
        for position in played_round(rules, ["beginner"] * count, 3)[2:-1:11]:
            view = position.view(position.turn)
            out = play_out(view, advice.hint(view))
            check(out, position)
            told = LineWords(out, seats, 0)
            for move, line in enumerate(out.deals[0].lines):
                said = [told.title(move), told.verdict(move), told.caption(out.deals[0], move, len(line) - 1)]
                assert said[0] and said[2] and "{" not in "".join(said)
                assert len(said[1].split()) <= 20
