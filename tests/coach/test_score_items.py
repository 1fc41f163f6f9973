"""The coach reads what scores from the engine: other point cards, sweeps, races, endings and hands."""

import pytest

from benchmarks.fact_check import falsehoods
from benchmarks.table_facts import Scene
from casino_desktop.coach.advice import hint, objection
from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.choosing import what_to_say
from casino_desktop.coach.ideas.hands import OtherHands
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.review import judge
from casino_desktop.coach.score_items import Race, is_open, point_cards
from casino_desktop.coach.words.advice import reason_sentence
from casino_desktop.coach.words.telling import is_brief
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Cards
from casino_desktop.players.analysis import estimate

NAMES = ["Ann", "Otter", "Fox"]
STOCK = "stock=6C 6D 6H 7C 7D 7H 8C 8D 8H 9C 9D 9H"


def seen(text):
    return Position.parse(text).view(0)


def reason(view, move, other):
    said = what_to_say(Aftermath(view, move, OtherHands(view)), other, None, is_clear=True)
    text = reason_sentence(view, MoveComparison(move, other, gap=1, explanation=said), NAMES)
    assert falsehoods(Scene(view, move, other, NAMES), text) == []
    return text


@pytest.mark.parametrize(
    ("rules", "table", "move", "said"),
    [
        ("diloti", "2C KD", "2Hx2C", "That makes sure of 2♣."),
        ("diloti", "2S 5D", "2Hx2S", "That puts two cards in your pile, and every card counts."),
        ("diloti", "2D", "2Hx2D", "That takes every card on the table: a xeri, worth 10 points."),
        ("point-cards:KH=2", "KH 5D", "KCxKH", "That makes sure of K♥."),
        (
            "dominican; score=19/5",
            "TD 5D",
            "THxTD",
            "That gives you big casino, which is all that you need to win.",
        ),
        ("dominican; score=19/18", "TD 5D", "THxTD", "That makes sure of big casino."),
        ("dominican; score=19/19", "2S 5D", "2Hx2S", "That is two cards for you."),
    ],
)
def test_a_capture_is_told_by_what_scores_in_this_game(rules, table, move, said):
    view = seen(f"rules={rules}; hands=2H TH KC/3C 4C 5C; table={table}; {STOCK}")
    assert reason(view, Move.parse(move), Move.parse("KC" if "K" not in table else "TH")) == said


@pytest.mark.parametrize(
    ("rules", "scoring"),
    [("diloti", "AS 2C TD"), ("dominican; score=19/18", "TD"), ("dominican; score=19/0", "AS 2S TD")],
)
def test_a_point_card_is_one_that_some_side_can_score(rules, scoring):
    assert point_cards(seen(f"rules={rules}; hands=3C/4C"), Cards.parse("AS 2C 2S TD 5S")) == Cards.parse(
        scoring
    )


@pytest.mark.parametrize(
    ("text", "races"),
    [
        ("khasino; hands=3S 4S/6S 7S", [Race.CARDS, Race.SPADES]),
        ("khasino; hands=3S 4S/6S/7S", []),
        ("diloti; hands=3S 4S/6S 7S", [Race.CARDS]),
        ("south-african; hands=3S 4S/6S/7S; piles=8S//", [Race.CARDS, Race.SPADES]),
        ("south-african; hands=3S 4S/6S/7S; piles=8C//", [Race.CARDS]),  # nobody can reach five
    ],
)
def test_only_a_race_that_scores_is_open(text, races):
    assert [race for race in Race if is_open(seen(f"rules={text}"), race)] == races


def test_an_empty_hand_is_dealt_as_many_cards_as_the_game_deals():
    assert OtherHands(seen(f"rules=diloti; hands=3C/; {STOCK}")).size(1) == 6


@pytest.mark.parametrize("rules", ["hand:24", "khasino"])
def test_a_reason_stays_short_however_many_cards_are_kept(rules):
    position = Game.new(rules, 2, 3).position
    view = position.view(position.turn)
    trails = [Move(card) for card in view.hand]
    assert all(
        is_brief(reason(view, move, other)) for move, other in zip(trails[::3], trails[1::3], strict=False)
    )


def test_a_capture_that_wins_the_dominican_game_is_hinted_and_never_blamed():
    # Ann needs only most spades. Taking the seven gets them, but leaves Otter an ace and big casino.
    view = seen("rules=dominican; hands=7H KC/KD; table=7S AC 2D TD; score=20/0; last=1; piles=4S/5S")
    winning = Move.parse("7Hx7S")
    estimates = estimate(view, seed=0)
    assert estimates[0].value >= next(each.value for each in estimates if each.move == winning) + 1
    assert (hint(view).better, objection(view, winning), judge(view, winning).cost) == (winning, None, 0)
