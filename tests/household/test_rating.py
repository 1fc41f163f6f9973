import contextlib
import random
import statistics
from dataclasses import replace

import pytest

from benchmarks import rating as benchmark
from casino_desktop.engine.seats import LEVELS, Seat
from casino_desktop.household.game_index import GameEntry, GameIndex, GameState
from casino_desktop.household.person import FIRST, Person
from casino_desktop.household.rating import ANCHORS, Rating, chance
from casino_desktop.storage.folders import data_folder
from tests.household.test_statistics import result

PEOPLE = [Person(), Person("2", "Ola")]
ME, OLA, OTTER = PEOPLE[0].seat, PEOPLE[1].seat, Seat.of("casual")


def standing(*results):
    """The first person's rating, as the index works it out from these results."""
    index = GameIndex(data_folder() / "games.sqlite", pytest.fail)
    index.clear()
    for place, each in enumerate(results):
        entry = GameEntry(f"{place:032x}", GameState.FINISHED, each.finished, "", each.seats, each.scores)
        index.put(entry, place, each)
    with contextlib.closing(index):
        return index.rating(FIRST)


def run(level, outcomes, start=Rating()):  # noqa: B008
    for outcome in outcomes:
        yield (start := start.after(level, outcome == "W"))


def test_a_win_raises_a_loss_lowers_and_a_stronger_opponent_is_worth_more():
    def after(winner):
        return [standing(result((ME, Seat.of(level)), winner)).change for level in LEVELS]

    assert after(0) == sorted(after(0))
    assert max(after(1)) < 0 < min(after(0))


@pytest.mark.parametrize(
    "unfair",
    [
        result(aids=["hint"]),
        result(aids=["undo"]),
        replace(result(), head_start=(5, 0)),
        replace(result(), head_start=(0, 5)),
        replace(result(), open_hands=True),
        replace(result(), from_position=True),
        result(rules="classic target:10"),
        result((ME, OLA)),
        result((ME, OTTER, OTTER), rounds=((5, 3, 3),)),
        result((ME, OTTER, OTTER, OTTER), rules="classic teams:on"),
    ],
)
def test_a_game_that_is_not_an_even_duel_changes_nothing(unfair):
    assert standing(result(), unfair) == replace(standing(result()), change=None)


def test_other_rules_and_the_second_seat_count_and_other_peoples_do_not():
    games = result(rules="norwegian"), result((OTTER, ME)), result(), result((OLA, OTTER))
    assert standing(*games).games == 3


def test_the_next_level_is_suggested_once_after_a_win_and_again_only_much_later():
    suggested = {now.games: now.suggested for now in run("beginner", "W" * 30) if now.suggested}
    assert suggested == {3: "casual", 23: "casual"}


def test_a_suggestion_does_not_outlast_an_unrated_game():
    wins = [result((ME, Seat.of("beginner")))] * 3
    assert (standing(*wins).suggested, standing(*wins, result((ME, OLA))).suggested) == ("casual", None)


@pytest.mark.parametrize(
    ("level", "outcomes"), [("beginner", "LW" * 20), ("expert", "W" * 9), ("strong", "L" * 9)]
)
def test_nothing_is_suggested_to_an_even_match_at_the_top_or_after_a_loss(level, outcomes):
    assert not any(now.suggested for now in run(level, outcomes))


@pytest.mark.parametrize("strength", [700, 1000, 1250, 1550])
def test_it_settles_near_a_known_strength(strength):
    dice = random.Random(strength)
    misses = [benchmark.simulated(strength, 100, dice)[-1] - strength for _ in range(100)]
    assert abs(statistics.mean(misses)) < 15
    assert statistics.stdev(misses) < 55


def test_it_follows_someone_who_gets_better():
    dice, now = random.Random(1), Rating()
    for strength in [850] * 200 + [1250] * 150:
        now = now.after(now.opponent, dice.random() < chance(strength, ANCHORS[now.opponent]))
    assert abs(now.rating - 1250) < 100


def test_a_level_that_plays_real_games_is_rated_near_its_anchor():
    assert abs(benchmark.rated("beginner", range(15))[-1] - ANCHORS["beginner"]) < 150


def test_the_fit_finds_the_ratings_behind_exact_results():
    tallies = {("a", "b"): (round(10**6 * chance(1300, 1200)), 10**6), ("c", "a"): (1, 2)}
    assert benchmark.likeliest(tallies, {"b": 1200}) == pytest.approx(
        {"a": 1300, "b": 1200, "c": 1300}, abs=1
    )
