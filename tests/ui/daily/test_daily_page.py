import pytest

from casino_desktop.coach import daily, review
from casino_desktop.players.bot import choose
from casino_desktop.ui.daily.daily_page import DailyPage
from casino_desktop.ui.daily.daily_result import DailyResult
from casino_desktop.ui.game.score_pad import ScorePad
from casino_desktop.ui.review.review_page import ReviewPage
from tests.ui.driver import flush, settle


@pytest.fixture
def page(player, monkeypatch):
    monkeypatch.setattr(daily, "MASTER", "casual")  # quicker than the expert
    monkeypatch.setattr(review, "judge", lambda view, move: review.Verdict(view.seat, move, move, 0, 0, 0))
    player.window.navigator.daily.deal()
    return player.page


def finish(page, qtbot, pick):
    def advance():
        if page.table.can_move:
            page.client.play(pick(page.table.frame.view))
        return isinstance(page.overlay, DailyResult) and bool(page.deal.master_end)

    qtbot.waitUntil(advance, timeout=60_000)
    return page.overlay.accessibleName()


def test_the_same_moves_meet_the_same_replies_and_the_same_result(page, player, qtbot):
    player.coach.close()  # as a hint would
    spoken = finish(page, qtbot, lambda view: choose("casual", view))
    assert player.game.finished_rounds[0].steps == page.deal.master_end.steps
    assert spoken.startswith("You did as well as")


def test_a_worse_round_stands_beside_the_masters_and_can_be_looked_into(page, player, qtbot):
    page.client.note_hint()
    spoken = finish(page, qtbot, lambda view: next(move for move in view.legal_moves() if move.is_trail))
    own, master = player.game.rounds[0], page.deal.master_end.points()
    assert "did better this time" in spoken
    assert f"You {own[0]}, Otter {own[1]}" in spoken
    assert f"Otter 1 {master[0]}, Otter 2 {master[1]}" in spoken
    assert "hints or undo" in spoken
    player.press("Count the points")
    assert isinstance(page.overlay, ScorePad)
    player.press("Back to the result")
    page.overlay.buttons[2].click()
    assert isinstance(player.page, ReviewPage)
    assert player.page.review.moves == [step.move for step in page.deal.master_end.steps]


@pytest.mark.parametrize("leave", ["back", "language", "quit"])
def test_a_deal_that_was_left_goes_on_where_it_was(page, player, launch, leave):
    page.client.play(choose("casual", page.table.frame.view))
    settle()
    moves = player.moves
    if leave == "language":
        player.set(language="nb")
    else:
        player.press("Back") if leave == "back" else player.window.close()
        player = player if leave == "back" else launch()
        player.command("daily")
    flush()
    assert isinstance(player.page, DailyPage)
    assert player.moves == moves and len(moves) == 2
    player.check_at_rest()


def test_the_result_is_kept_until_there_is_a_new_deal(page, player, launch, qtbot):
    result = finish(page, qtbot, lambda view: choose("beginner", view))
    player.window.close()
    later = launch()
    later.window.navigator.daily.deal()
    assert later.page.deal.master_end
    settle()
    assert later.page.overlay.accessibleName() == result
    later.clock.advance(24 * 3600)
    later.command("daily")
    assert not later.moves
