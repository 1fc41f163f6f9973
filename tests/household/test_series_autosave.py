"""A series that is left between two of its games."""

import pytest

from casino_desktop.engine.rule_changes import RuleChange, rematch
from casino_desktop.engine.rules import Rules
from casino_desktop.household.game_index import GameState
from casino_desktop.household.pending_rules import add_pending_rule
from tests.household.games import begun, entries, play, won
from tests.support.continuing import game_to_continue


def win_one(app, best_of=3):
    return play(app, begun(1, 0, "classic target:5", best_of=best_of))


def unfinished(app):
    games = [entry for entry in entries(app) if entry.state is GameState.UNFINISHED]
    return [(entry.series.winners, entry.moves) for entry in games]


def test_the_next_game_is_offered_after_a_restart_and_keeps_its_deal(start):
    first = start()
    game = win_one(first)
    first.close()
    app = start()
    following = game_to_continue(app)
    assert (following.record.series, following.move_count) == (game.series, 0)
    app.saver.save(following)
    assert game_to_continue(app).record == following.record
    assert (unfinished(app), len(app.library.latest_results(9))) == ([((game.winner,), 0)], 1)


def test_a_rematch_continues_it_and_other_games_leave_it_listed(start):
    app = start()
    game = win_one(app)
    for other in game.rematch(), begun(2, 0), begun(3, 0):
        app.saver.save(other)
    assert unfinished(app) == [((game.winner,), 0)]
    assert not play(app, game.rematch(), 4).record.aids
    assert unfinished(app) == [((game.winner,), 4)]


def test_the_next_game_has_the_house_rule_that_was_asked_for_until_other_rules_are_chosen(start):
    first = start()
    add_pending_rule(RuleChange("owner-trail", "on"), Rules.parse("target:5"), first.preferences)
    game = win_one(first)
    first.store.flush()
    first.close()
    app = start()
    rules = game_to_continue(app).record.rules
    assert rules == Rules.parse("target:5 owner-trail:on")
    assert rules == rematch(game, app.preferences.rematch_rules).record.rules
    app.preferences.update(rules="royal")
    assert game_to_continue(app).record.rules == game.record.rules


@pytest.mark.parametrize("best_of", [0, 1])
def test_nothing_is_offered_after_a_single_game_or_a_decided_series(start, best_of):
    app = start()
    win_one(app, best_of)
    assert game_to_continue(app) is None


def test_a_won_game_that_is_only_opened_offers_nothing(start):
    app = start()
    app.saver.save(won(best_of=3))
    assert game_to_continue(app) is None


def test_a_second_copys_series_is_kept(start):
    app, second = start(), start()
    game = win_one(second)
    second.close()
    assert unfinished(app) == [((game.winner,), 0)]


def test_a_guest_does_not_deal_the_next_game_of_the_hosts_series(start, clock):
    app = start()
    app.saver.finish_joined(won(best_of=3), clock.now())
    assert (len(entries(app)), unfinished(app)) == (1, [])
