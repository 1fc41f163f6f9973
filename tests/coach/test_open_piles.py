"""The coach in Khasino, where a captured card can be stolen back, and a partner can call shiya."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import pytest

from benchmarks.fact_check import falsehoods
from benchmarks.reasons import read
from benchmarks.rounds import played_round
from benchmarks.table_facts import Scene
from casino_desktop.coach import lines, luck
from casino_desktop.coach.advice import hint, objection
from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.finding import description
from casino_desktop.coach.ideas.hands import OtherHands
from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.odds import steal_chance
from casino_desktop.coach.reasons import MoveComparison, compare
from casino_desktop.coach.review import judge
from casino_desktop.coach.score_items import shares
from casino_desktop.coach.stakes import StakeChances
from casino_desktop.coach.words.advice import advice_sentence, reason_sentence, warning_sentence
from casino_desktop.coach.words.lines import LineWords
from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import PASS, SHIYA
from casino_desktop.engine.seats import Seat
from casino_desktop.players import analysis
from tests.coach.positions import compared_world_pairs, reshuffled
from tests.support.tiers import sizes

NAMES = ["Ann", "Otter", "Fox", "Owl"]
MANY = "6C 6D 6H 6S 7C 7S 8S 8C"  # enough for both majorities
CALL = "teams:on; hands=3C/8S/8H 2C/4C; turn=2; call=0 5S 3S 8C; piles=AC/AH//"
ACE_ON_TOP = "; hands=4H 9C/AD 3C; table=4C AS; piles=2S 5C AC/TD"


def seen(text):
    position = Position.parse(f"rules=khasino {text}")
    return position.view(position.turn)


def solved(text, better, worse):
    view = seen(text)
    comparison = compare(view, Move.parse(better), Move.parse(worse))
    assert comparison.exact
    return view, comparison


def described(text, move):
    """The hint for a move that is level with another. It must pass the fact check."""
    view, played = seen(text), Move.parse(move)
    level = MoveComparison(played, played, explanation=description(Aftermath(view, played, OtherHands(view))))
    assert falsehoods(Scene(view, played, played, NAMES), reason_sentence(view, level, NAMES)) == []
    return advice_sentence(view, level, NAMES)


@pytest.mark.parametrize(
    ("text", "better", "worse", "idea", "advice", "warning"),
    [
        (
            "; hands=TH 9C/3C 4D; table=TC 9D; piles=AC/AH TD TS",
            "THxTC,TD,TS",
            "THxTC",
            Idea.STEAL_TOP,
            "Take 10♣ with 10♥, and steal 10♦ and 10♠. "
            "That steals 10♠ from Otter, and then the mummy under it.",
            "That misses a chance to steal from a pile.",
        ),
        (
            "; hands=7H 9C/3C 4D; table=7C 9D; piles=AC/AH 7S",
            "7Hx7C,7S",
            "7Hx7C",
            Idea.STEAL_TOP,
            "Take 7♣ with 7♥, and steal 7♠. "
            "A stolen card counts twice: one more for you, and one less for Otter.",
            "That misses a chance to steal from a pile.",
        ),
        (
            "; hands=4H 9C/TS 3C; table=4C TC; piles=AC TD/AH 5D 5H 5S 6S 6D 6H 6C",
            "4Hx4C",
            "9C",
            Idea.GUARD_TOP,
            "Take 4♣ with 4♥. That covers your top card. "
            "If you lay down 9♣, Otter could steal the mummy from your pile with 10♠.",
            "Then Otter could steal the mummy from your pile with 10♠.",
        ),
        (
            "; hands=8H 7C 3C/5D 6D 9D; table=[8@0 5C 3H]; piles=TD/2S AH; last=1",
            "3C",
            "8Hx5C,3H",
            Idea.FEED_BUILD,
            "Lay down 3♣. With luck, your build stays open, and you can feed it with stolen cards.",
            "That closes your build, which you could still feed with stolen cards.",
        ),
        (
            f"; hands=5H 9C/AD 4D; table=AC 4C 9D; piles={MANY}/TD; last=1",
            "5HxAC,4C",
            "9Cx9D",
            Idea.BLANK,
            "Take A+4 with 5♥. That takes the ace. Without a point card, you would score nothing.",
            "You still have no point card, and without one you score nothing.",
        ),
        (
            f"; hands=TH 9C/3C 4D; table=TC 9D; piles=AC/{MANY} TD",
            "THxTC,TD",
            "THxTC",
            Idea.BLANK,
            "Take 10♣ with 10♥, and steal 10♦. That steals the mummy. "
            "With no point card left, Otter would score nothing.",
            "That misses a chance to leave Otter without a point card.",
        ),
    ],
)
def test_an_idea_of_khasino_is_both_the_reason_and_the_warning(text, better, worse, idea, advice, warning):
    view, comparison = solved(text, better, worse)
    assert (comparison.is_explained, comparison.explanation.idea) == (True, idea)
    assert advice_sentence(view, comparison, NAMES) == advice
    assert warning_sentence(view, comparison, NAMES) == warning


def test_the_blank_is_no_reason_where_it_is_no_rule():
    text = f"blank:off; hands=5H 9C/AD 4D; table=AC 4C 9D; piles={MANY}/TD; last=1"
    assert solved(text, "5HxAC,4C", "9Cx9D")[1].explanation.idea is not Idea.BLANK


@pytest.mark.parametrize(
    ("text", "move", "said"),
    [
        (ACE_ON_TOP, "4Hx4C", "That covers the ace on top of your pile, so it is harder to steal."),
        (
            "; hands=TH TC 5C/3D 4D 6D; piles=AC/AH TD",
            "TC",
            "With luck, 10♥ can take it next turn, and steal the mummy too.",
        ),
        (
            "; hands=9H 5C/3D/4D; table=9C; piles=AC/AH 9D/",
            "9Hx9C,9D",
            "That uncovers the ace in Otter's pile, where it can be stolen too.",
        ),
        ("; hands=AH 5C/3D 4D; table=AC; piles=TD/2S", "AHxAC", "That puts two aces in your pile."),
        (
            "; hands=2H 9H/9D 8S; table=7C",
            "2H+7C=9",
            "An opponent can take it. If it stays, your nine gets you three cards.",
        ),
        (
            "teams:on; hands=6C 9H/4C/8H 2C/3D; table=2D; known=//8/",
            "6C+2D=8",
            "That builds for Fox, who is known to hold an eight.",
        ),
        (
            CALL,
            "pass",
            "Pass. The cards go to Ann's pile. "
            "If they stayed as your build, Otter could take them with an eight.",
        ),
        (
            "teams:on; hands=3C/4C/TH 2C/8S; turn=2; call=0 6S 4S TC; piles=AC/AH TD//",
            "shiya",
            "Call shiya. With luck, your ten can take the build, and steal the mummy too.",
        ),
        (
            "teams:on; hands=3C/4C/TH 2C/8S; turn=2; call=0 6S 4S TC; piles=AC/AH//",
            "shiya",
            "Call shiya. No opponent can take your build, so keep it open for stolen cards.",
        ),
    ],
)
def test_a_level_reason_says_what_the_move_does_in_khasino(text, move, said):
    assert described(text, move).endswith(said)


@pytest.mark.parametrize(
    ("text", "move", "said"),
    [
        (  # Fox could take the five with Otter's ace
            "teams:on steal-sums:any; hands=5H 9C/8S/6C/4D; table=6S; piles=/AS//",
            "5H",
            "Otter and Owl cannot take it yet.",
        ),
        (  # the build stays the partner's, and may not be taken
            "teams:on take-partner:off; hands=3H 8D/8C/8S/8H; table=5C [8@2 2H 6D]",
            "3H+5C,2H,6D=8",
            "It is a risk, since an opponent has a card that can take it.",
        ),
        (  # naming all three points would take too long
            "steal-sums:any; hands=2S TC/TH/3C; table=AH 7C; piles=/TD/",
            "2S+AH,7C,TD=10",
            "An opponent can take it. If it stays, your ten gets you five cards.",
        ),
    ],
)
def test_a_usual_sentence_gives_way_where_it_would_be_false_or_long(text, move, said):
    assert described(text, move).endswith(said)


def test_no_race_is_called_won_while_its_cards_can_be_stolen():
    text = f"; hands=4H 9C/3D 5D; table=4C; piles={MANY} 7D/2D 2H 3H 3S 5S 9S 9H"
    assert "enough" not in described(text, "4Hx4C")
    closed = Position.parse(f"rules=classic {text}").view(0)
    assert description(Aftermath(closed, Move.parse("4Hx4C"), OtherHands(closed))).idea is Idea.WIN_RACE


def test_a_capture_cannot_wait_if_an_opponent_could_build_with_it():
    view = seen("; hands=4H 9C/6D TS; table=4C")
    after = Aftermath(view, Move.parse("9C"), OtherHands(view))
    four = Cards.parse("4C")
    assert after.may_go_into_a_build(four)
    assert not (after.is_untouchable(four) or after.is_likely_left(four))


@pytest.mark.parametrize(
    ("truth", "lie"),
    [
        ("That puts the mummy in your pile.", "That makes sure of the mummy."),
        ("That steals the mummy from Otter.", "That steals big casino from Otter."),
        ("That steals the mummy.", "That steals spy two."),
        (
            "That steals 10♠ from Otter, and then the mummy under it.",
            "That steals the mummy from Otter, and then the ace under it.",
        ),
        (
            "That uncovers the ace in Otter's pile, where it can be stolen too.",
            "With no point card left, Otter would score nothing.",
        ),
        (
            "Then Otter could steal 9♦ from your pile with a nine.",
            "Then Otter could steal A♣ from your pile with a nine.",
        ),
        ("That covers your top card.", "Without a point card, you would score nothing."),
    ],
)
def test_the_fact_check_tells_a_lie_about_a_pile_from_the_truth(truth, lie):
    view = seen("; hands=TH 9C/9H 4D; table=TC; piles=AC 9D/AH TD TS")
    scene = Scene(view, Move.parse("THxTC,TD,TS"), Move.parse("9C"), NAMES)
    assert (falsehoods(scene, truth), falsehoods(scene, lie)) == ([], [lie])


@sizes("step", 4, 1)
def test_every_sentence_in_the_new_games_is_true_and_short(step):
    faults = (
        fault
        for view, comparison in compared_world_pairs(step)
        for is_warning in (False, True)
        for fault in read(view, comparison, is_warning=is_warning).faults
    )
    # Whether a second sentence has room depends on the language, and on which move the search prefers.
    assert [fault for fault in faults if not fault.startswith("differs in Norwegian")] == []


def test_in_a_solved_deal_the_items_and_the_blank_add_up_to_the_gap():
    exact = [(view, each) for view, each in compared_world_pairs(4) if each.exact and view.open_piles]
    exact.append(solved(f"; hands=5H 9C/AD 4D; table=AC 4C 9D; piles={MANY}/TD; last=1", "5HxAC,4C", "9Cx9D"))
    for view, comparison in exact:
        if not any(view.carry):
            found = analysis.contrast(view, comparison.better, comparison.worse, seed=0)
            assert sum(shares(view, found).values()) == pytest.approx(found.gap)


def test_a_card_that_a_seat_is_known_to_hold_counts_in_the_odds():
    text = "teams:on; hands=9H 2C/3C/9S/4D; table=[9@0 4C 5D]; known={}"
    chances = [
        steal_chance(view := seen(text.format(known)), view.table.builds[0]) for known in ("///", "//9/")
    ]
    assert chances == [Fraction(2, 3), 0]


def test_the_odds_of_a_build_are_the_same_while_a_call_is_awaited():
    view = seen("teams:on; hands=9H/3C/8H/9S; turn=2; table=[9@0 4C 5D]; call=0 5S 3S 8C")
    assert (
        steal_chance(view, view.table.builds[0])
        == steal_chance(replace(view, call=None), view.table.builds[0])
        > 0
    )


@pytest.fixture
def little_work(monkeypatch):
    work = round(analysis.expert_work() * 0.02)
    monkeypatch.setattr(analysis, "expert_work", lambda: work)
    monkeypatch.setattr(lines, "_DEALS", 3)
    monkeypatch.setattr(lines, "_WORK_FOR_HANDS", 500)


def partners_round():
    return played_round("khasino teams:on", ["beginner"] * 4, 2)


def test_a_forced_pass_gets_no_verdict_and_a_real_choice_does():
    forced, chosen = (Position.parse(f"rules=khasino {text}") for text in (CALL.replace("8H", "9H"), CALL))
    rounds = (JudgedRound("", 0, (Seat(),) * 4, [each, each.play(PASS)]) for each in (forced, chosen))
    assert [round_.to_judge([2]) for round_ in rounds] == [[], [0]]


def test_a_call_that_hands_a_point_to_the_next_player_is_a_mistake(little_work):
    # The unseen cards are all eights, so Otter holds one.
    view = seen("teams:on; hands=/8S/8H/; turn=2; call=0 7C AS 8C; piles=AC/AH//")
    verdict = judge(view, SHIYA)
    assert (verdict.best, verdict.is_mistake, verdict.forced) == (PASS, True, False)
    assert hint(view).better == PASS
    assert warning_sentence(view, objection(view, SHIYA), NAMES) == "Then Otter can take your build with 8♠."


@pytest.mark.parametrize(("rules", "seats"), [("khasino", 2), ("south-african", 3), ("khasino teams:on", 4)])
def test_the_coach_says_the_same_wherever_the_unseen_cards_lie(little_work, rules, seats):
    chance, positions = random.Random(1), played_round(rules, ["beginner"] * seats, 2)
    calls = [each for each in positions[:25] if each.call]
    assert bool(calls) == (seats == 4)
    for position in [positions[9], *calls[:1]]:
        twins = filter(None, (reshuffled(position, chance) for _ in range(200)))
        twin = next(each for each in twins if each != position)
        one, other = (each.view(position.turn) for each in (position, twin))
        assert (advice := hint(one)) == hint(other)
        assert lines.play_out(one, advice) == lines.play_out(other, advice)


def test_lines_with_calls_are_legal_and_end_between_two_turns(little_work):
    positions = partners_round()
    at_a_call = next(each for each in positions if each.call)
    for position in at_a_call, positions[20], positions[-6]:
        view = position.view(position.turn)
        played = lines.play_out(view, hint(view))
        told = LineWords(played, (Seat(),) * 4, view.seat)
        for move, line in enumerate(played.deals[0].lines):
            assert all(before.play(later.steps[-1].move) == later for before, later in pairwise(line))
            assert line[-1].call is None
            assert told.title(move) and told.caption(played.deals[0], move, len(line) - 1)


def test_why_does_not_call_a_card_won_that_can_be_stolen_back():
    view, comparison = solved("; hands=TH 9C/3C 4D; table=TC 9D; piles=AC/AH TD", "THxTC,TD", "THxTC")
    played = lines.play_out(view, comparison)
    seats = (Seat(), Seat.of("casual"))
    assert [LineWords(played, seats, 0).verdict(move) for move in (0, 1)] == [
        "Better. You get 10♦.",
        "4 points worse. Otter keeps 10♦.",
    ]
    unsure = replace(played.stake, is_certain=False, chances=(StakeChances(0.7, 0.3), StakeChances(0.2, 0.8)))
    assert (
        LineWords(replace(played, stake=unsure), seats, 0).verdict(0) == "Better. You get 10♦ 7 times in 10."
    )


@pytest.mark.parametrize(
    ("rules", "seats", "deals"),
    [("khasino", 2, 2), ("khasino", 3, 1), ("khasino teams:on", 4, 1), ("diloti", 2, 4)],
)
def test_every_deal_of_a_new_game_has_its_luck(rules, seats, deals):
    positions = played_round(rules, ["beginner"] * seats, 1)
    chances = list(luck._chances(positions))
    assert len(chances) == deals
    other = chances[0][2](random.Random(1))
    dealt = Cards(other.hand0 | other.hand1 | other.hand2 | other.hand3 | other.loose) | Cards.of(other.stock)
    assert dealt == positions[0].rules.family.pack
    assert all(side.variance > 0 for side in luck.measure_luck(positions, 1e-9))
