"""A series that is left between two of its games."""

import pytest

from casino_desktop.engine import Game
from casino_desktop.engine.rule_changes import RuleChange, rematch
from casino_desktop.engine.rules import Rules
from casino_desktop.household.pending_rules import add_pending_rule
from casino_desktop.household.services import Services
from tests.household.test_results import finish
from tests.support.clocks import START


@pytest.fixture
def start(clock):
    copies = []
    yield lambda: copies.append(Services(clock)) or copies[-1]
    for copy in copies:
        copy.close()


def win_one(app, game=None):
    game = game or Game.new("classic target:5", seed=1, best_of=3)
    app.autosave.save(game)
    app.autosave.finish(finish(game), START)
    app.autosave.save(game)
    return game


def put_aside(app):
    return [(entry.game.record.series.winners, entry.game.move_count) for entry in app.recent.entries()]


def test_the_next_game_is_offered_after_a_restart_and_taking_it_up_displaces_nothing(start):
    first = start()
    won = win_one(first)
    first.close()
    app = start()
    following = app.autosave.resumable
    assert (following.record.series, following.move_count) == (won.series, 0)
    assert app.autosave.resumable is following
    app.autosave.save(following)
    assert (app.autosave.resumable, put_aside(app), len(app.results.read().results)) == (following, [], 1)


def test_a_rematch_continues_it_and_another_game_puts_it_aside(start):
    app = start()
    won = win_one(app)
    assert not app.autosave.would_displace(won.rematch())
    app.autosave.save(Game.new())
    assert put_aside(app) == [((won.winner,), 0)]


def test_the_next_game_has_the_house_rule_that_was_asked_for_until_other_rules_are_chosen(start):
    first = start()
    add_pending_rule(RuleChange("owner-trail", "on"), Rules.parse("target:5"), first.preferences)
    won = win_one(first)
    first.close()
    app = start()
    assert app.autosave.resumable.record.rules == Rules.parse("target:5 owner-trail:on")
    assert not app.autosave.would_displace(rematch(won, app.preferences.rematch_rules))
    app.preferences.update(rules="royal")
    assert app.autosave.resumable.record.rules == won.record.rules


@pytest.mark.parametrize("best_of", [0, 1])
def test_nothing_is_offered_after_a_single_game_or_a_decided_series(start, best_of):
    app = start()
    win_one(app, Game.new("classic target:5", best_of=best_of))
    assert app.autosave.resumable is None


def test_a_won_game_that_is_only_opened_offers_nothing(start):
    app = start()
    app.autosave.save(finish(Game.new("classic target:5", best_of=3)))
    assert app.autosave.resumable is None


def test_a_second_copys_series_is_kept(start):
    app, second = start(), start()
    won = win_one(second)
    second.close()
    app.autosave.tidy_up()
    assert put_aside(app) == [((won.winner,), 0)]
