import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QWidget

from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers import games
from casino_desktop.features.play.played_rounds import judge_as_played
from casino_desktop.host.transcript import Transcript
from tests.features.review.reviews import SEATS, finish, played, summed_up
from tests.support.driver import flush
from tests.support.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text
from tests.support.sweeps import slow


def names(page):
    """All that a screen reader finds on the summary."""
    widgets = [widget for widget in page.summary.findChildren(QWidget) if widget.isVisible()]
    return [widget.accessibleName() or getattr(widget, "text", str)() for widget in widgets]


def costing(costs):
    """By the move's number in its round."""
    return lambda view, move: costs.get(len(view.steps) + 1, 0)


def test_a_finished_round_opens_on_its_accuracy_luck_and_skill(player, hasty):
    game = played("classic", SEATS, 48)
    hasty.cost, hasty.luck = costing({1: 3, 3: 0.25, 2: 1}), -6.6
    page, result = summed_up(player, game), round(game.timeline[0][-1].margin(0))
    bars = {"Luck: −7", "Skill: −2", f"The rest: {result + 9:+}", f"Result: {result:+}"}
    assert {bar.replace("-", "−") for bar in bars} <= set(names(page))
    assert {"You: accuracy 94%", "Otter: accuracy 96%", "22 good moves", "1 slip", "1 mistake"} <= set(
        names(page)
    )
    answer = page.findChild(QWidget, "rigged")
    assert answer.accessibleName().startswith("Is it rigged? No. Cards this bad come about one time in 20.")
    assert answer.accessibleDescription().endswith("Luck mattered more than skill.")
    player.press("accuracy-1")
    flush()
    assert {"Luck: +7", "Skill: +2", "23 good moves"} <= set(names(page))


def test_the_three_biggest_mistakes_are_listed_in_order_and_lead_to_their_moves(player, hasty):
    hasty.cost = costing({1: 1, 3: 2, 5: 0.6, 7: 4, 9: 3})
    page = summed_up(player, played("classic", SEATS, 48))
    listed = [name.split(":")[0] for name in names(page) if name.startswith("Move ")]
    assert listed == ["Move 3", "Move 7", "Move 9"]
    player.press("mistake-2")
    assert (page.review.index, page.column.isVisible(), page.summary.isVisible()) == (8, True, False)


def test_the_whole_game_adds_up_its_finished_rounds(player, hasty):
    hasty.cost, hasty.luck = costing({5: 2, 6: 1}), 2.0  # the lead passes on, so each gets both
    page = summed_up(player, played("classic", SEATS, 2 * 48 + 5), 2)
    assert not page.review.shows_summary
    player.press("Summary")
    flush()
    assert page.summary.accessibleName() == "How round 2 went"
    player.press("Whole game")
    finish(player)
    assert page.summary.accessibleName() == "The game so far"
    assert {"Luck: +4", "Skill: 0", "46 good moves"} <= set(names(page))
    player.press("mistake-0")
    assert (page.review.round_index, page.review.index) == (0, 4)


def test_a_review_that_counts_reaches_the_statistics_and_is_not_judged_again(player, hasty):
    game = played("classic", SEATS, 48)
    hasty.cost, hasty.luck = costing({1: 3}), 2.0
    for _ in range(2):
        player.window.navigator.review.show(Transcript.of(game), 0, counts=True)
        finish(player)
        player.key(Qt.Key.Key_Escape)
    assert player.window.services.library.costs(game.record.id) == {0: {0: (3, 24, 23, 2, 16)}}
    assert len(hasty.judged) == 48


def test_a_round_reaches_the_statistics_without_a_review(player, hasty, monkeypatch):
    monkeypatch.setattr(games, "judge_as_played", judge_as_played)
    player.play(game := played("classic", SEATS[::-1], 47))
    player.client.play(next(game.position.legal_moves()))
    finish(player)
    assert player.window.services.library.costs(game.record.id) == {0: {1: (0, 24, 24, 0, 16)}}


def test_keys_reach_all_of_it(player, hasty):
    hasty.cost = costing({1: 3})
    page, reached = summed_up(player, played("classic", SEATS, 96)), set()
    for key in [Qt.Key.Key_Tab] * 12:
        player.key(key)
        reached.add(player.window.focusWidget().objectName())
    assert {
        "accuracy-0",
        "accuracy-1",
        "mistake-0",
        "rigged",
        "round1",
        "scope-round",
        "moves",
        "back",
    } <= reached
    page.findChild(QAbstractButton, "moves").setFocus()
    player.key(Qt.Key.Key_Return, Qt.Key.Key_Right)
    assert page.review.index == 1


@pytest.mark.parametrize(
    ("language", "rules", "seats", "sizes"),
    [
        ("nb", "classic teams:on", 4, SIZES[:1]),
        slow("nb", "classic teams:on", 4, SIZES),
        slow("en", "laisto", 3, SIZES[:4:3]),
    ],
)
def test_it_can_be_read_at_every_size(launch, hasty, language, rules, seats, sizes):
    player = launch(language)
    use_large_text(player)
    hasty.cost, hasty.luck = lambda view, move: 10 + len(move.used), 30.0
    page = player.review(played(rules, [Seat(name=name) for name in LONG_NAMES[:seats]], 96))
    page.review.cancel_judging()
    assert faults_at_every_size(player.window, lambda: page, SIZES[:1]) == []
    page.review.start_judging()
    page.review.show_summary(whole_game=True)
    finish(player)
    assert faults_at_every_size(player.window, lambda: page, sizes) == []


def test_stopping_the_review_leaves_no_gap_in_the_statistics(player, hasty):
    game = played("classic", SEATS, 48)
    player.play(game)
    player.window.navigator.review.show_latest()
    player.page.review.cancel_judging()
    finish(player)
    assert list(player.window.services.library.costs(game.record.id)) == [0]
