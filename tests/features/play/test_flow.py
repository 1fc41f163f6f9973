"""Whole turns, rounds and games in the window."""

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from casino_desktop import players
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.features.play.pages.move_list import MoveList
from casino_desktop.features.play.pages.timed_sheet import TimedSheet
from casino_desktop.text import words
from tests.engine.generate import play_on
from tests.support.driver import Key, flush, settle

LAST_CARD = "hands=9H/; table=9C 2D; piles=AC AD/3C; score={}"


@pytest.fixture
def unjudged(player, monkeypatch):
    """Reviews open with no verdicts, which take a second to work out."""
    monkeypatch.setattr(player.window.navigator.game.games.judging._thinker, "ask", lambda *_, **__: None)


def take_turn(player, qtbot):
    client = player.client
    player.play_by_pointer(players.create("casual").choose(client.snapshot.view))
    qtbot.waitUntil(lambda: client.awaiting is not Awaiting.COMPUTER)


def pad(player, qtbot):
    qtbot.waitUntil(lambda: isinstance(player.page.overlay, TimedSheet))
    return player.page.overlay


def test_a_first_launch_reaches_a_dealt_hand_in_one_click(player):
    player.press("Play")
    assert len(player.faces()) == 8
    player.check_at_rest()


@pytest.mark.parametrize("played", [42, pytest.param(0, marks=pytest.mark.slow)])
def test_a_game_is_played_to_its_end_and_a_rematch_follows(player, qtbot, played):
    seats = [Seat.of(kind) for kind in ("person", "casual", "beginner")]
    game = Game.new(f"classic target:{3 if played else 7}", seed=1, seats=seats)
    player.play(play_on(game, played), deal=not played)
    flush()
    first = player.game
    while first.winner is None:
        if player.client.awaiting is Awaiting.READY:
            pad(player, qtbot)
            player.press("Next round")
            qtbot.waitUntil(lambda: player.client.awaiting is Awaiting.MOVE)
        take_turn(player, qtbot)
        player.check_at_rest()
    assert "won the game" in pad(player, qtbot).accessibleName()
    player.press("Rematch")
    assert player.game is not first
    assert (player.game.record.seats, player.game.record.rules) == (first.record.seats, first.record.rules)
    assert player.client.snapshot.dealer == 0


def test_a_round_is_counted_onto_the_pad_before_the_next_is_dealt(player, qtbot):
    player.sit(LAST_CARD.format("3/4"))
    player.drag("9H", "9C")
    spoken = pad(player, qtbot).accessibleName()
    assert "Most cards: You 3, Otter 0." in spoken
    assert spoken.endswith("Total: You 8, Otter 4.")
    assert not player.faces()
    player.press("Next round")
    assert len(player.faces()) == 8


def test_hands_can_be_shown_and_the_deal_replayed_from_the_other_seat(player, qtbot):
    player.sit("hands=9H/3S; table=9C 2D")
    player.client.set_paused(False)
    player.drag("9H", "9C")
    pad(player, qtbot)
    player.press("Show the hands")
    assert player.page.overlay.accessibleName() == "You: 9 of hearts. Otter: 3 of spades."
    game = player.game
    player.press("Replay from the other seat")
    assert player.card("3S") and player.game is not game
    player.press("Back")
    assert player.game is game and player.moves == ["9Hx9C", "3S"]


def test_hands_are_covered_between_people(player):
    player.start("person", "person")
    hands = player.game.position.hands
    assert player.faces() == list(player.game.position.table)
    player.press("Show my cards")
    assert set(hands[0]) <= set(player.faces())
    player.play_by_pointer(Move(next(iter(hands[0]))))
    assert player.faces() == list(player.game.position.table)
    player.press("Show my cards")
    assert player.faces() == list(player.game.position.table.cards | hands[1])
    player.command("undo")
    assert player.faces() == list(player.game.position.table)


def test_computers_alone_can_be_watched_with_open_hands(player, qtbot):
    player.start("casual", "beginner")
    assert len(player.faces()) == 12
    pad(player, qtbot)
    assert len(player.moves) == 48


def test_undo_goes_back_to_the_players_turn_and_redo_returns(player, qtbot):
    player.start("person", "casual", "casual")
    take_turn(player, qtbot)
    after_one = player.game.position
    take_turn(player, qtbot)
    after_two = player.game.position
    player.command("undo")
    assert player.game.position == after_one
    player.command("redo")
    assert player.game.position == after_two
    assert player.game.record.aids == {(0, "undo")}
    player.check_at_rest()


@pytest.mark.parametrize("change", ["undo", "new game", "resize", "load"])
def test_a_change_in_mid_flight_and_mid_thought_plays_no_stale_move(player, qtbot, tmp_path, change):
    player.start("person", "casual")
    player.game.save(tmp_path / "start.casino")
    player.set(speed="slow")
    player.play_by_pointer(Move(next(iter(player.game.position.hands[0]))))
    assert player.felt.showing_ms() > 0
    settle()  # the computer has its answer, and waits for the cards to stop
    opened_game = player.game
    if change == "undo":
        player.command("undo")
    elif change == "new game":
        player.start("person", "casual", seed=2)
    elif change == "load":
        player.window.files.open(tmp_path / "start.casino")
    else:
        player.window.resize(1000, 640)
        player.client.set_paused(True)
    player.set(speed="off")
    settle()
    player.clock.advance(60)
    settle()
    assert len(player.moves) == (change == "resize")
    assert not opened_game.record.moves[0][1:]
    player.check_at_rest()


def test_a_computer_can_wait_for_a_click(player, qtbot):
    player.set(wait_for_click=True)
    player.start("casual", "person")
    settle()
    assert not player.moves
    player.click(None)
    qtbot.waitUntil(lambda: len(player.moves) == 1)


def test_a_forced_move_can_play_itself_and_still_be_undone(player, qtbot):
    player.set(play_forced_moves=True)
    player.play(Game.from_position(Position.parse("hands=KH/3S 4S; table=9C"), [Seat(), Seat.of("casual")]))
    qtbot.waitUntil(lambda: player.moves[:1] == ["KH"])
    player.command("undo")
    settle()
    assert not player.moves


def test_a_held_shortcut_acts_once(player, qtbot):
    player.start("person", "casual")
    for _ in range(3):
        take_turn(player, qtbot)
    control = Qt.KeyboardModifier.ControlModifier
    QTest.keyClick(player.window.focusWidget(), Key.Key_Z, control)
    for _ in range(5):
        repeat = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Z, control, "", True)
        QApplication.sendEvent(player.window.focusWidget(), repeat)
    assert len(player.moves) == 4


def test_players_call_their_moves_and_a_sweep_is_marked(player):
    player.sit("hands=4H 4S/3C 3D; table=4C")
    player.play_by_pointer(Move.parse("4H+4C=4"))
    assert player.scene.panels.calls[0].accessibleName() == "Building fours"
    player.sit("rules=classic sweeps:on; hands=4H 4S/3C 3D; table=4C")
    sounds = []
    player.page.sounded.connect(sounds.append)
    player.play_by_pointer(Move.parse("4Hx4C"))
    assert "sweep" in sounds
    assert "1 sweep" in player.scene.panels.piles[0].accessibleName()


def test_a_name_shows_as_typed(player, qtbot, home):
    name = "<b>Åse</b> & 李"
    player.play(Game.new(seed=1, seats=[Seat(name=name), Seat.of("casual")]))
    player.command("moves")
    take_turn(player, qtbot)
    plate = player.scene.panels.plates[0]
    assert plate.accessibleName().startswith(name)
    assert player.window.navigator.game.move_list.model.stringList()[1].startswith(name)
    assert name in (home / "autosave.casino").read_text(encoding="utf-8")
    holders = [label for label in player.window.findChildren(QLabel) if name in label.text()]
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in holders)


def test_nothing_runs_while_nothing_moves(player, qtbot):
    player.set(speed="fast")
    player.start("person", "casual")

    def is_still():
        flush()
        moving = [a for a in player.window.findChildren(QAbstractAnimation) if a.state() == a.State.Running]
        timers = [timer for timer in player.window.findChildren(QTimer) if timer.isActive()]
        return not (moving or timers or player.clock.alarms)

    assert not is_still()
    player.clock.advance(1)  # the cards' places are written a moment after the deal
    for timer in player.window.findChildren(QTimer):
        if timer.isSingleShot() and 0 < timer.remainingTime() < 5000:
            timer.start(0)  # to save the wait; one that starts itself again still fails the test
    qtbot.waitUntil(is_still)


def click_the_window(player, point, times):
    """Through the window system, so each click goes to whatever is under the pointer by then."""
    for _ in range(times):
        QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=1)
        flush()


def middle_of(player, widget):
    return widget.mapTo(player.window, widget.rect().center())


def two_people(player):
    player.play(Game.from_position(Position.parse("hands=2C JD QH KS/3C 4C JS KD; table=9H")))
    flush()


def test_a_double_click_on_the_cover_plays_no_card(player):
    two_people(player)
    click_the_window(player, middle_of(player, player.page.overlay.buttons[0]), 2)
    assert player.client.awaiting is Awaiting.MOVE
    assert not player.moves


def test_a_triple_click_does_not_uncover_the_next_hand(player):
    two_people(player)
    button = middle_of(player, player.page.overlay.buttons[0])
    player.press("Show my cards")
    player.click("QH")
    click_the_window(player, button, 3)
    assert len(player.moves) == 1
    assert player.client.awaiting is Awaiting.UNCOVERING


def test_enter_still_uncovers_after_a_stray_click_on_the_table(player):
    two_people(player)
    click_the_window(player, middle_of(player, player.card("9H")), 1)
    assert player.client.awaiting is Awaiting.UNCOVERING
    player.key(Key.Key_Return)
    assert player.client.awaiting is Awaiting.MOVE


def test_each_person_keeps_the_order_of_their_hand(player):
    two_people(player)
    player.press("Show my cards")
    player.drag("2C", player.point("KS") + QPoint(40, 0))
    for card in "JD", "3C":
        player.drag(card, None)
        player.press("Show my cards")
    assert list(map(str, player.scene.hand)) == ["QH", "KS", "2C"]


def test_the_focus_stays_where_it_was_put_while_the_computer_moved(player):
    player.sit("hands=2C 5D QH/3C 4C; table=9H")
    player.drag("2C", None)
    player.tab_to(["card-QH"])
    player.play_for_the_computer("3C")
    assert player.window.focusWidget() is player.card("QH")


def test_looking_at_the_score_pad_holds_the_game(player, qtbot):
    player.sit(LAST_CARD.format("0/0"))
    player.drag("9H", "9C")
    pad(player, qtbot)
    player.press("Next round")
    player.play_by_pointer(next(iter(player.game.position.legal_moves())))
    player.client.set_paused(False)
    player.page.show_score_pad()
    settle()
    assert len(player.moves) == 2
    player.key(Key.Key_Escape)
    qtbot.waitUntil(lambda: len(player.moves) == 3)


def test_a_side_game_is_reviewed_and_has_no_save_command(player, unjudged):
    player.start("person", "casual")
    player.command("daily")
    daily = player.page
    player.play_by_pointer(next(iter(player.game.position.legal_moves())))
    assert not player.window.findChild(QAction, "action-save").isEnabled()
    player.command("review")
    player.press("Back")
    assert player.page is daily


def test_a_computer_keeps_the_ring_while_its_move_is_shown(player, qtbot):
    player.set(speed="slow")
    player.sit("hands=2C 5D/9C 4C/3S 4S; table=9H")
    player.drag("2C", None)
    player.play_for_the_computer("9Cx9H")
    assert player.prompt == "Otter took 9♥ with 9♣."
    assert ["to play" in plate.accessibleName() for plate in player.scene.panels.plates[:3]] == [0, 1, 0]
    player.play_for_the_computer("3S")
    qtbot.waitUntil(lambda: len(player.scene.panels.last_move.steps) == 2)
    told = player.scene.panels.last_move.accessibleName()
    assert told == "Last move: Otter took 9 of hearts with 9 of clubs. Badger laid down 3 of spades."


@pytest.mark.parametrize("setting", [{"language": "nb"}, {"large_text": True}, {"card_memory": True}])
def test_a_setting_never_touches_the_game(player, qtbot, setting):
    player.start("person", "casual")
    take_turn(player, qtbot)
    take_turn(player, qtbot)
    played = player.moves
    player.command("undo")
    player.drag(player.scene.hand[0], player.point(player.scene.hand[-1]) + QPoint(40, 0))
    before = player.client.snapshot, list(player.scene.hand)
    player.set(**setting)
    flush()
    assert (player.client.snapshot, player.scene.hand) == before
    player.check_at_rest()
    player.command("redo")
    assert player.moves == played


def test_a_change_of_language_keeps_every_page_where_it_was(player, qtbot, unjudged):
    player.start("person", "casual")
    take_turn(player, qtbot)
    player.command("review")
    player.page.review.go_to(0)
    player.press("Try again from here")
    take_turn(player, qtbot)
    tried = player.moves
    player.set(language="nb")
    flush()
    assert player.moves == tried
    player.press("Tilbake")
    assert player.page.column.note.heading.text().startswith("Trekk 1")
    player.press("Tilbake")
    take_turn(player, qtbot)
    assert len(player.moves) == 4


@pytest.mark.parametrize(
    ("command", "step", "place"),
    [
        ("lessons", lambda page: page.runner.pose(3), lambda page: page.runner.index),
        ("puzzles", lambda page: page.runner.pose(3), lambda page: page.runner.index),
    ],
)
def test_a_change_of_language_keeps_the_lesson_and_the_puzzle(player, command, step, place):
    player.command(command)
    step(player.page)
    faces = player.faces()
    player.set(language="nb")
    flush()
    assert (place(player.page), player.faces()) == (3, faces)


def test_a_replay_that_was_left_goes_on_and_can_start_over(player, qtbot):
    player.play(play_on(Game.new(seed=4, seats=[Seat(), Seat.of("casual")]), 48))
    pad(player, qtbot)
    player.press("Replay from the other seat")
    settle()
    take_turn(player, qtbot)
    moves = player.moves
    player.press("Back")
    player.press("Replay from the other seat")
    assert player.moves == moves and len(moves) == 3
    player.press("Start over")
    assert player.moves == moves[:1]


@pytest.mark.parametrize(("moves", "marks"), [(4, {(0, "hint")}), (48, set())], ids=["in play", "finished"])
def test_a_hint_in_another_try_marks_the_game_if_that_round_is_still_being_played(
    player, unjudged, moves, marks
):
    game = play_on(Game.new(seed=4, seats=[Seat(), Seat.of("casual")]), moves)
    player.play(game)
    player.window.navigator.review.show_latest()
    player.page.review.go_to(min(moves, 46))
    player.press("Try again from here")
    player.command("hint")
    settle()
    assert player.page.table.shown
    assert game.record.aids == marks


def test_the_move_list_words_only_the_round_in_play(player, qtbot, monkeypatch):
    def fresh_list():
        other = MoveList(player.window)
        other.show_game(player.client.snapshot)
        return other.model.stringList()

    player.play(play_on(Game.new("classic target:99", seed=4, seats=[Seat(), Seat.of("casual")]), 48 * 4))
    player.command("moves")
    pad(player, qtbot)
    player.press("Next round")
    worded, sentence = [], words.move_sentence
    with monkeypatch.context() as patch:
        patch.setattr(
            words, "move_sentence", lambda step, *a, **k: worded.append(step) or sentence(step, *a, **k)
        )
        take_turn(player, qtbot)
    assert set(worded) == set(player.game.position.steps)
    for command in ("undo", "undo", "redo", "redo"):
        player.command(command)
        assert player.window.navigator.game.move_list.model.stringList() == fresh_list()
    assert len(fresh_list()) == 4 * 50 + 3


def test_a_review_of_a_try_with_the_live_hand_marks_the_game(player, qtbot, unjudged):
    game = play_on(Game.new(seed=4, seats=[Seat(), Seat.of("casual")]), 2)
    player.play(game)
    player.command("review")
    player.page.review.go_to(2)
    player.press("Try again from here")
    take_turn(player, qtbot)
    assert not game.record.aids
    player.command("review")
    assert game.record.aids == {(0, "hint")}


def test_the_last_deal_of_a_first_round_says_who_gets_the_leftovers(player):
    game = Game.new(seed=4, seats=[Seat(), Seat.of("casual")])
    while game.position.stock or game.position.turn:
        game.play(next(iter(game.position.legal_moves())))
    player.play(game)
    assert player.prompt.endswith("The last to take gets what is left.")
