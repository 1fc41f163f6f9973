import random
from itertools import pairwise

import pytest

from casino_desktop.engine import Position
from casino_desktop.engine.scoring import totals, winner
from casino_desktop.text.catalogue import speaking
from casino_desktop.text.story import story
from tests.engine.generate import play_on, random_game

CARDS = "3C 4C 5C 6C 7C/"  # three points to the first side


def told(scores, piles=CARDS, rules="classic"):
    """`scores` has the score before each round. Each round but the last ends with the next one's."""
    scores = scores.split()
    ends = [_round_between(*pair, rules) for pair in pairwise(scores)]
    hands = "/" * scores[0].count("/")
    ends.append(Position.parse(f"rules={rules}; hands={hands}; piles={piles}; score={scores[-1]}"))
    return story(ends, winner(ends[-1]), "{Åse}")


def _round_between(before, after, rules):
    gains = (int(b) - int(a) for a, b in zip(before.split("/"), after.split("/"), strict=True))
    hands, sweeps = "/" * before.count("/"), "/".join(map(str, gains))
    return Position.parse(f"rules={rules} sweeps:on; hands={hands}; score={before}; sweeps={sweeps}")


@pytest.mark.parametrize(
    ("scores", "rules", "course"),
    [
        ("0/0 2/9 11/11 19/14", "classic", "came back from 7 points behind."),
        ("0/5 10/6 19/8", "classic", "came back from 5 points behind."),
        ("0/0 8/3 14/8 19/14", "classic", "led all the way."),
        ("5/0 14/8 19/14", "classic", "started ahead, and stayed there."),
        ("0/0 5/6 13/9 19/14", "classic", "took the lead in round 2, and kept it."),
        ("0/0 6/5 11/11 19/14", "classic", "took the lead in round 3, and kept it."),
        ("0/0 9/8 19/19", "classic", "pulled ahead in the last round."),
        ("0/0", "classic target:3", "needed only one round."),
        ("0/0 9/2 10/21", "classic goal:fewest", "came back from 7 points behind."),
        ("0/0 2/9 10/21", "classic goal:fewest", "led all the way."),
    ],
)
def test_the_course_of_a_game(scores, rules, course):
    assert told(scores, rules=rules)[0] == "{Åse} " + course


def test_a_lead_is_over_everyone():
    assert told("0/0/0 5/1/6 19/5/9", CARDS + "/")[0] == "{Åse} took the lead in round 2, and kept it."


@pytest.mark.parametrize(
    ("score", "piles", "rules", "finish"),
    [
        ("19/17", "TD/3C 4C", "classic", "Big casino made the difference."),
        ("19/10", "TD/3C 4C", "classic", "The margin was 8 points."),
        ("19/20", CARDS, "classic", "The race for most cards made the difference."),
        ("20/19", "AC/AD", "classic", "Only 1 point in it at the end."),
        ("17/19", "3C 4C/TD", "classic goal:fewest", "Big casino made the difference."),
        ("17/21", "3S/", "classic finish:spades", "The points were level, so the spades decided it."),
        (
            "18/20",
            CARDS + "TD AC",
            "classic finish:count-out",
            "{Åse} reached 21 first, as the points were counted.",
        ),
    ],
)
def test_what_decided_it(score, piles, rules, finish):
    assert told(score, piles, rules)[1] == finish


def test_every_game_has_a_story_in_both_languages_and_a_lead_all_the_way_is_true():
    chance, all_the_way = random.Random(5), 0
    for _ in range(30):
        game = play_on(random_game(chance))
        ends, best = game.finished_rounds, min if game.record.rules.core.fewest else max
        english = story(ends, game.winner, "Åse")
        with speaking("nb"):
            norwegian = story(ends, game.winner, "Åse")
        assert not set(english) & set(norwegian) and not set("{%(") & set("".join(english + norwegian))
        leaders = [[side for side, n in enumerate(score) if n == best(score)] for score in map(totals, ends)]
        led = len(ends) > 1 and all(each == [game.winner] for each in leaders)
        assert led == (english[0] == "Åse led all the way.")
        all_the_way += led
    assert all_the_way


@pytest.mark.parametrize(
    ("scores", "course"),
    [
        ("0/0", []),
        ("0/1", []),
        ("0/0 4/4", ["{Åse} won after a tie."]),
    ],
)
def test_one_round_tells_of_no_race(scores, course):
    *before, last = told(scores, rules="classic finish:count-out length:round")
    assert (before, last) == (course, "The race for most cards made the difference.")


@pytest.mark.parametrize(
    ("score", "piles", "rules", "finish"),
    [
        ("0/0/0", "TD/AC AD/AH", "khasino", "The points were level, so the mummy decided it."),
        ("0/0", "AC/3C 4C 5S", "khasino", "{Åse} took every point card, and so all the points."),
        ("0/0/0", "TD/AC/AH", "khasino", "The mummy made the difference."),
        ("19/16", "TD/AC AD AH AS 3S", "dominican", "{Åse} needed big casino to reach 21, and got it."),
        ("20/19", "3S/TD", "dominican", "{Åse} reached 21 with most spades, which is counted first."),
        ("60/60", "2C/3C", "diloti", "2♣ made the difference."),
    ],
)
def test_what_decided_a_game_from_another_country(score, piles, rules, finish):
    assert told(score, piles, rules)[-1] == finish
