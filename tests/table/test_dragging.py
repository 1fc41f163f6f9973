import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from casino_desktop.engine import Game, Position
from casino_desktop.engine.seats import Seat
from tests.support.driver import Key, flush

NINE = "hands=9H KC/3C 3D; table=2H 4C 5D 7S 9C QS"


def test_picking_up_lights_every_set_apart(player):
    player.sit(NINE)
    player.hold("9H", None)
    assert player.highlights() == dict.fromkeys(["2H", "4C", "5D", "7S", "9C"], "capture")
    number = {card: player.card(card).glow.group_number for card in player.highlights()}
    assert number["2H"] == number["7S"] != number["4C"] == number["5D"] != number["9C"] != number["2H"]
    assert player.card("QS").glow.light == "dim"


def test_a_build_target_shows_its_value(player):
    player.sit("hands=5D 9H/3C 3D; table=4C 8S")
    player.hold("5D", None)
    assert player.highlights() == {"4C": "build"}
    assert player.card("4C").glow.build_text == "→ 9"


def test_the_hover_shows_what_the_drop_takes(player):
    player.sit(NINE)
    player.hold("9H", "4C")
    assert player.feedback.label.accessibleName() == "Take 2+7, 4+5 and 9"
    assert player.feedback.label.isVisible()
    player.let_go()
    assert player.moves == ["9Hx2H,4C,5D,7S,9C"]
    player.check_at_rest()


def test_a_near_miss_lands(player):
    player.sit("hands=9H KC/3C 3D; table=9C")
    player.drag("9H", player.point("9C") + QPoint(50, 30))
    assert player.moves == ["9Hx9C"]


def test_a_computers_build_can_be_raised(player):
    player.sit("hands=2H TS/8C KD; table=[8@1 5C 3D]")
    player.drag("2H", "5C")
    assert player.moves == ["2H+3D,5C=10"]


def test_a_four_on_a_four_asks(player):
    player.sit("hands=4H 4S 8D/3C 3D 3H; table=4C")
    player.drag("4H", "4C")
    assert player.choices == ["4Hx4C", "4H+4C=4", "4H+4C=8"]
    assert not player.moves
    player.press("choice-4H+4C=4")
    assert player.moves == ["4H+4C=4"]


def test_two_captures_of_which_neither_holds_the_other_are_both_offered(player):
    player.sit("hands=9H KC/3C 3D; table=2D 3S 4C 5D")
    player.drag("9H", "4C")
    assert sorted(player.choices) == ["9Hx2D,3S,4C", "9Hx4C,5D"]


def test_a_question_can_be_cancelled(player):
    player.sit("hands=4H 4S 8D/3C 3D 3H; table=4C")
    player.drag("4H", "4C")
    player.key(Key.Key_Escape)
    assert not player.choices and not player.moves
    player.check_at_rest()


REFUSALS = [
    ("hands=5D 8H/3C 3D; table=4C", "5D", "4C", "To build 9 you need another card worth 9 in your hand."),
    (
        "hands=2C 9H/3C 3D; table=[9@0 4C 5D]",
        "2C",
        None,
        "You own a build, so you cannot lay a card down. Take your build, or take or build elsewhere.",
    ),
    ("hands=9H 2C/3C; table=9S [9@0 4C 5D] 8S", "9H", "8S", "You must keep 9♥ to take your build of 9."),
    (
        "hands=2H 8S/3H; table=[3@1 3C 3D]",
        "2H",
        "3D",
        "A multiple build cannot be raised: it stays at 3.",
    ),
    ("hands=KH/3C; table=4C", "KH", "4C", "A picture card takes only a picture of its own kind."),
    (
        "hands=9H/3C; table=4C",
        "9H",
        "4C",
        "9♥ cannot take 4♣: it takes cards that add up to 9. Put 9♥ on the cloth to lay it down.",
    ),
    ("hands=9H/7S; table=[7@1 3C 4D]", "9H", "4D", "Only a card worth 7 can take a build of 7."),
]


def test_a_refusal_says_why(player):
    for position, card, onto, sentence in REFUSALS:
        player.sit(position)
        player.drag(card, onto)
        assert player.prompt == sentence
        assert not player.moves
        player.check_at_rest()


def test_laying_down_a_card_that_could_capture_asks_until_told_not_to(player):
    player.sit(NINE)
    player.drag("9H", None)
    assert player.choices == ["9Hx2H,4C,5D,7S,9C", "9H"]
    player.press("Stop asking")
    assert player.moves == ["9H"]
    player.sit(NINE)
    player.drag("9H", None)
    assert player.moves == ["9H"]


def test_cards_stay_put_and_a_trailed_card_lands_where_it_was_dropped(player):
    player.sit(NINE)
    before = {card: player.card(card).geometry() for card in ("2H", "4C", "5D", "7S", "9C", "QS")}
    corner = player.scene.plan.cell_pose((2, 0)).rect.center().toPoint()
    player.drag("KC", corner + QPoint(-9, 7))
    assert (player.point("KC") - corner).manhattanLength() <= 3
    assert before == {card: player.card(card).geometry() for card in before}


def test_undo_puts_cards_back_in_their_places(player):
    player.sit(NINE)
    before = {card: player.card(card).geometry() for card in player.faces()}
    player.drag("9H", "4C")
    player.command("undo")
    assert before == {card: player.card(card).geometry() for card in player.faces()}


def test_the_hand_can_be_rearranged(player):
    player.sit("hands=2C 5D 9H/3C; table=KS")
    player.drag("2C", player.point("9H") + QPoint(40, 0))
    assert sorted(["2C", "5D", "9H"], key=lambda card: player.card(card).x()) == ["5D", "9H", "2C"]
    assert not player.moves


def test_selecting_reaches_a_partial_capture_with_a_running_sum(player):
    player.sit(NINE)
    player.click("4C")
    player.click("5D")
    assert "adding up to 9" in player.prompt
    player.click("9H")
    assert player.moves == ["9Hx4C,5D"]


def test_click_then_click(player):
    player.sit(NINE)
    player.click("9H")
    assert player.highlights()
    player.click("7S")
    assert player.moves == ["9Hx2H,4C,5D,7S,9C"]


@pytest.mark.parametrize(("card", "move"), [("9H", "9Hx2H,4C,5D,7S,9C"), ("KC", "KC")])
@pytest.mark.parametrize("clicks", [2, 3, 4])
def test_a_double_or_triple_click_makes_one_move(player, card, move, clicks):
    player.sit(NINE)
    player.click(card, times=clicks)
    assert player.moves == [move]
    player.check_table()


def test_automation_can_drive_a_card_widget_directly(player):
    player.sit(NINE)
    QTest.mouseDClick(player.card("9H"), Qt.MouseButton.LeftButton)
    assert player.moves == ["9Hx2H,4C,5D,7S,9C"]
    player.sit(NINE)
    card, target = player.card("9H"), player.card("4C").mapToGlobal(player.card("4C").rect().center())
    QTest.mousePress(card, Qt.MouseButton.LeftButton)
    QTest.mouseMove(card, card.mapFromGlobal(target))
    assert player.card("4C").property("highlight") == "capture"
    QTest.mouseRelease(card, Qt.MouseButton.LeftButton, pos=card.mapFromGlobal(target))
    assert player.moves == ["9Hx2H,4C,5D,7S,9C"]


def test_a_second_card_dropped_while_the_first_flies_is_not_played(player):
    player.set(speed="slow")
    player.sit(NINE)
    player.drag("9H", "4C")
    player.drag("KC", None)
    assert player.moves == ["9Hx2H,4C,5D,7S,9C"]
    player.check_table()


@pytest.mark.parametrize("interruption", ["outside", "escape", "other window", "resize", "right click"])
def test_an_interrupted_drag_leaves_no_trace(player, interruption):
    player.sit(NINE)
    player.hold("9H", "4C")
    if interruption == "outside":
        player.carry(QPoint(-60, 200))
    elif interruption == "escape":
        player.key(Key.Key_Escape)
    elif interruption == "other window":
        QApplication.sendEvent(player.window, QEvent(QEvent.Type.WindowDeactivate))
    elif interruption == "resize":
        player.window.resize(900, 700)
        flush()
    else:
        QTest.mousePress(player.card("9H"), Qt.MouseButton.RightButton)
        QTest.mouseRelease(player.card("9H"), Qt.MouseButton.RightButton)
    player.let_go()
    assert not player.moves
    assert not player.feedback.label.isVisible()
    player.check_at_rest()


def test_a_card_picked_up_early_stays_in_the_fingers_while_the_computer_moves(player):
    position = Position.parse("hands=9H KC/4C 3D; table=5D; turn=1")
    player.play(Game.from_position(position, [Seat(), Seat.of("casual")]))
    player.client.set_paused(True)
    player.hold("9H", None)
    player.play_for_the_computer("4C")
    assert player.highlights() == {"4C": "capture", "5D": "capture"}
    player.carry("5D")
    player.let_go()
    assert player.moves == ["4C", "9Hx4C,5D"]


@pytest.mark.parametrize(
    ("lights", "on_pick_up", "on_hover"), [("hover", False, True), ("off", False, False)]
)
def test_the_lights_can_be_turned_down(player, lights, on_pick_up, on_hover):
    player.set(lights=lights)
    player.sit(NINE)
    player.hold("9H", None)
    assert bool(player.card("4C").glow.light) == on_pick_up
    player.carry("4C")
    assert bool(player.card("5D").glow.light) == on_hover
    player.let_go()
    assert player.moves == ["9Hx2H,4C,5D,7S,9C"]


def test_a_finger_drags_and_taps(player):
    finger, screen = QTest.createTouchDevice(), player.window.windowHandle()

    def touch(*targets):
        points = [player.felt.mapTo(player.window, player.point(target)) for target in targets]
        QTest.touchEvent(screen, finger).press(0, points[0], screen).commit()
        for point in points[1:]:
            QTest.touchEvent(screen, finger).move(0, point, screen).commit()
        QTest.touchEvent(screen, finger).release(0, points[-1], screen).commit()
        flush()

    player.sit(NINE)
    touch("9H", None, "4C")
    assert player.moves == ["9Hx2H,4C,5D,7S,9C"]
    player.sit(NINE)
    for card in "2H", "7S", "9H":
        touch(card)
    assert player.moves == ["9Hx2H,7S"]


@pytest.mark.parametrize("size", [(2560, 1440), pytest.param((3840, 2160), marks=pytest.mark.slow)])
def test_a_drag_repaints_all_that_changes_and_draws_no_text(player, monkeypatch, size):
    player.window.resize(*size)
    player.sit("hands=9H TS/2C 8S KC; table=AC 2H 4C 5D 7S 9C QS [8@1 3S 5S]")
    player.felt._sharpen.stop()  # firing in mid-drag, it would put one repaint off until the next flush
    player.felt._sharpen_cards()  # which prepares the first card of the hand at once
    player.hold("9H", None)
    flush()
    written = []
    monkeypatch.setattr("casino_desktop.table.felt.signs.draw_text", lambda *text, **_: written.append(text))
    for target in "4C", "AC", "3S", "QS", "2H", None:
        player.carry(target)
        flush()
        on_screen = player.window.screen().grabWindow(player.window.winId()).toImage()
        assert on_screen == player.window.grab().toImage().convertToFormat(on_screen.format()), target
    assert not written
