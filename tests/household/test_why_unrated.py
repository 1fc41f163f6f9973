from dataclasses import replace
from datetime import UTC, datetime

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.engine.seats import Seat
from casino_desktop.household.person import Person
from casino_desktop.household.rating import Unrated, is_rated, why_unrated
from casino_desktop.household.results_format import Result
from casino_desktop.household.statistics import PlayedGame

NOW = datetime(2026, 1, 1, tzinfo=UTC)
ME, OLA, OTTER = Person().seat, Person("2", "Ola").seat, Seat.of("casual")


def result(seats=(ME, OTTER), rules="classic", **facts):
    return replace(Result.of(Game.new(rules, seats=seats), NOW), winner=0, **facts)


@pytest.mark.parametrize(
    ("unfair", "why"),
    [
        (result(aids={(0, "hint")}), Unrated.AIDED),
        (result(aids={(0, "undo")}), Unrated.AIDED),
        (result(head_start=(5, 0)), Unrated.HEAD_START),
        (result(head_start=(0, 5)), Unrated.HEAD_START),
        (result(open_hands=True), Unrated.OPEN_HANDS),
        (result(from_position=True), Unrated.FROM_POSITION),
        (result(rules="classic target:10"), Unrated.LOW_TARGET),
        (result(rules="classic length:round"), Unrated.ONE_ROUND),
        (result((ME, OLA)), Unrated.NO_COMPUTER),
        (result((ME, OTTER, OTTER)), Unrated.NOT_A_DUEL),
        (result((ME, OTTER, OTTER, OTTER), rules="classic teams:on"), Unrated.NOT_A_DUEL),
    ],
)
def test_a_game_that_is_not_an_even_duel_is_unrated_for_a_reason(unfair, why):
    game = PlayedGame(unfair, 0)
    assert (is_rated(game), why_unrated(game)) == (False, why)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("length", ["full", "eleven"])
def test_every_preset_is_rated_at_its_own_length_and_to_11_if_it_can_be_from_either_seat(preset, length):
    rules = str(with_length(Rules.parse(preset), Length(length)))
    assert is_rated(PlayedGame(result((ME, OTTER), rules), 0))
    assert is_rated(PlayedGame(result((OTTER, ME), rules), 1))
