from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from casino_desktop import players
from casino_desktop.coach import review as judging
from casino_desktop.control.side_games import another_try
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import DECK, Cards
from casino_desktop.engine.seats import Seat
from tests.ui.driver import flush
from tests.ui.legibility import LONG_NAMES, SIZES, faults_at_every_size, use_large_text

Key = Qt.Key
SEATS = (Seat(), Seat.of("casual"))


@pytest.fixture
def blundered():
    """The third move gives big casino away."""
    game = Game.from_position(Position.parse("hands=TD JC KC/TS JH QH; table=4C 6H JS"), SEATS, seed=1)
    for move in ("JCxJS", "JH", "TD", "TSx4C,6H,TD", "KC", "QH"):
        game.play(Move.parse(move))
    return game


@pytest.fixture
def hasty(monkeypatch):
    """For tests of whole rounds, where the verdicts do not matter."""
    monkeypatch.setattr(judging, "judge", lambda view, move: judging.Verdict(view.seat, move, move, 1, 0, 0))


def played(rules, seats, moves):
    game, bot = Game.new(rules, seed=3, seats=seats), players.create("casual")
    for _ in range(moves):
        game.play(bot.choose(game.position.view(game.position.turn)))
    return game


def trial(review):
    return another_try(review.transcript, review.round_index, review.index, review.seat).game


def opened(player, game, round_index=0):
    page = player.review(game, round_index)
    flush()
    return page


def test_a_mistake_is_listed_explained_and_shown_on_the_table(player, blundered):
    page = opened(player, blundered)
    verdict = page.review.mistakes[2]
    (button,) = [button for button in page.column.costliest if button.isVisible() and button.index == 2]
    player.press(button.accessibleName())
    assert page.column.note.heading.text() == "Move 3 was a mistake"
    assert f"It cost about {round(verdict.cost)} points." in page.column.note.words.text()
    assert page.table.frame.view == blundered.timeline[0][2].view(0)
    assert page.table.shown == verdict.best != verdict.played
    player.press("Show the move played")
    assert page.table.shown == Move.parse("TD")


@pytest.mark.parametrize(("steps", "index"), [(0, 6), (1, 1)])
def test_the_list_comes_once_in_move_order_and_the_biggest_mistake_is_opened(
    player, monkeypatch, steps, index
):
    costs, seen = iter([1, 2, 0.6, 4, 3, *[0] * 19]), set()
    monkeypatch.setattr(
        judging, "judge", lambda view, move: judging.Verdict(view.seat, move, move, 1, next(costs), 0)
    )
    page = player.review(played("classic", SEATS, 48), 0)
    page.review.learned.connect(
        lambda: seen.add(tuple(button.index for button in page.column.costliest if button.isVisible()))
    )
    page.review.go_to(steps)
    flush()
    assert seen == {(), (2, 6, 8)}
    assert page.column.summary.text() == "The 3 biggest of 5 mistakes:"
    assert page.review.index == index


def test_keys_buttons_and_the_graph_step_through(player, blundered):
    page = opened(player, blundered)
    player.key(Key.Key_Home)
    for key, index in ((Key.Key_Right, 1), (Key.Key_End, 6), (Key.Key_PageUp, 2), (Key.Key_Home, 0)):
        player.key(key)
        assert page.review.index == page.column.graph.value() == index
    player.press("Next move")
    assert page.review.index == 1
    QTest.mouseClick(
        page.column.graph, Qt.MouseButton.LeftButton, pos=QPoint(round(page.column.graph.x_of(5)), 50)
    )
    assert page.review.index == 5
    assert page.column.graph.points[6] == blundered.timeline[0][-1].margin(0)
    player.key(Key.Key_Escape)
    assert player.page is not page


def test_tab_reaches_every_button(player, blundered):
    page = opened(player, blundered)
    page.review.go_to(2)
    reached = set()
    for _ in range(40):
        player.key(Key.Key_Tab)
        reached.add(player.window.focusWidget())
    buttons = page.column.findChildren(QAbstractButton)
    assert {button for button in buttons if button.isVisible() and button.isEnabled()} <= reached
    assert all(widget.accessibleName() for widget in reached)


def test_a_finished_round_reports_its_costs_once(player, blundered):
    page, told = player.review(blundered, 0), []
    page.review.judged.connect(lambda *report: told.append(report))
    flush()
    player.press("Your moves")
    assert page.review.verdicts.keys() == {1, 3, 5}
    assert told == [(blundered.record.id, 0, judging.round_costs(blundered.record, 0, [0]))]


def test_judging_can_be_cancelled_and_resumed(player, blundered):
    page = player.review(blundered, 0)
    player.press("Cancel")
    assert not player.coach.is_busy
    assert page.column.summary.text() == "Checked 0 of 3 moves"
    player.press("Go on")
    assert page.review.progress == (3, 3)


def test_trying_again_leaves_the_game_alone(player, blundered):
    before = replace(blundered.record, moves=[list(moves) for moves in blundered.record.moves])
    page = opened(player, blundered)
    page.review.go_to(2)
    player.press("Try again from here")
    assert player.game.position == blundered.timeline[0][2]
    player.play_by_pointer(Move.parse("TDx4C,6H"))
    assert player.moves[0] == "TDx4C,6H"
    player.press("Back")
    assert player.page is page
    assert blundered.record == before


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ("classic", SEATS),
        ("draw", SEATS),
        ("laisto", (Seat(), Seat(), Seat.of("casual"))),
        ("norwegian teams:on", (Seat.of("casual"), Seat(), Seat.of("casual"), Seat.of("casual"))),
    ],
)
def test_a_round_under_way_gives_no_hidden_card_away(player, hasty, rules, seats):
    game = played(rules, seats, 48 + 19)
    now, people = game.position, [number for number, seat in enumerate(seats) if seat.is_person]
    hidden = now.view(people[0]).unseen | (now.hands[people[0]] if people[1:] else Cards())
    page = opened(player, game, 1)
    player.press("All hands")
    for _ in seats:
        for index in range(20):
            page.review.go_to(index)
            flush()
            assert not Cards.of(player.faces()) & hidden
        assert not any(game.timeline[1][at].hands[page.review.seat] & hidden for at in page.review.verdicts)
        trials = [trial(page.review).position for _ in range(3)]
        assert len({now.stock, *(trial.stock for trial in trials)}) == 4
        assert all((trial.table, trial.piles) == (now.table, now.piles) for trial in trials)
        page.review.next_seat()
    player.press("Previous round")
    assert player.faces() == sorted(set(DECK) - set(game.timeline[0][0].stock))


def test_taking_a_computers_place_seats_the_person_there(player, blundered):
    page = opened(player, blundered)
    player.press("Your moves")
    assert trial(page.review).record.seats == SEATS[::-1]


def test_a_game_without_moves_opens(player):
    page = opened(player, Game.new(seed=1, seats=SEATS), 5)
    assert page.column.summary.text() == "There are no moves to check yet."


def test_a_verdict_that_comes_while_cards_move_is_still_shown(player, blundered, qtbot):
    player.set(speed="fast")
    page = player.review(blundered, 0)
    page.review.stop_judging()
    page.review.go_to(2)
    qtbot.waitUntil(lambda: page.table.shown == Move.parse("TD"), timeout=5000)
    page.table.show_move(None)
    page.table.show_move(Move.parse("TD"))  # the card is rising
    page.review.start_judging()
    qtbot.waitUntil(lambda: 2 in page.review.mistakes and page.table.shown == page.review.mistakes[2].best)


def test_the_home_button_leads_home(player, blundered):
    home = player.page
    opened(player, blundered)
    player.press("home")
    assert player.page is home


@pytest.mark.parametrize(("language", "large", "seats"), [("en", False, 2), ("en", True, 3), ("nb", True, 4)])
def test_it_can_be_read_at_every_size_and_keeps_the_focus(launch, monkeypatch, language, large, seats):
    monkeypatch.setattr(
        judging,
        "judge",
        lambda view, move: judging.Verdict(view.seat, move, move, 1, 10 + len(move.used), 0),
    )
    player = launch(language)
    if large:
        use_large_text(player)
    page = opened(player, played("classic", [Seat(name=name) for name in LONG_NAMES[:seats]], 48))
    assert all(button.isVisible() for button in page.column.costliest)
    page.column.costliest[1].setFocus()
    assert faults_at_every_size(player.window, lambda: page, SIZES if seats == 4 else SIZES[:4:3]) == []
    assert player.window.focusWidget() is page.column.costliest[1]
    player.window.resize(640, 480)
    flush()
    assert (player.window.size().toTuple(), page.felt.width() >= 390) == ((640, 480), True)
