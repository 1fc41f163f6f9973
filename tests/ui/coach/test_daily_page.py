from datetime import date

import pytest

from casino_desktop.coach import daily, review
from casino_desktop.players.bot import choose
from casino_desktop.ui.daily.daily_page import DailyPage
from casino_desktop.ui.daily.daily_result import DailyResult
from casino_desktop.ui.game.score_pad import ScorePad
from casino_desktop.ui.review.review_page import ReviewPage

DAY = date(2030, 5, 17)


@pytest.fixture
def page(player, monkeypatch):
    monkeypatch.setattr(daily, "MASTER", "casual")  # quicker than the expert
    monkeypatch.setattr(review, "judge", lambda view, move: review.Verdict(view.seat, move, move, 0, 0, 0))
    page = DailyPage(player.window.services, DAY)
    player.window.pages.push(page)
    return page


def finish(page, qtbot, pick):
    def advance():
        if page.table.can_move:
            page.match.play(pick(page.table.frame.view))
        return isinstance(page.overlay, DailyResult) and bool(page.master_game.rounds)

    qtbot.waitUntil(advance, timeout=60_000)
    return page.overlay.accessibleName()


def test_the_same_moves_meet_the_same_replies_and_the_same_result(page, qtbot):
    page.services.coach.cancel()  # as a hint would
    spoken = finish(page, qtbot, lambda view: choose("casual", view))
    assert page.match.game.record.moves[0] == page.master_game.record.moves[0]
    assert spoken.startswith("You did as well as")


def test_a_worse_round_stands_beside_the_masters_and_can_be_looked_into(page, player, qtbot):
    page.match.note_aid("undo")
    spoken = finish(page, qtbot, lambda view: next(move for move in view.legal_moves() if move.is_trail))
    own, master = page.match.game.rounds[0], page.master_game.rounds[0]
    assert "did better this time" in spoken
    assert f"You {own[0]}, Otter {own[1]}" in spoken
    assert f"Otter 1 {master[0]}, Otter 2 {master[1]}" in spoken
    assert "hints or undo" in spoken
    player.press("Count the points")
    assert isinstance(page.overlay, ScorePad)
    player.press("Back to the result")
    page.overlay.buttons[2].click()
    assert isinstance(player.page, ReviewPage)
    assert player.page.review.moves == page.master_game.record.moves[0]
