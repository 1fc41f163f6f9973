import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QWheelEvent
from PySide6.QtWidgets import QLabel, QLineEdit

from casino_desktop.household.settings import Settings
from casino_desktop.kit.boxes import stack
from casino_desktop.kit.choice import Choice
from casino_desktop.kit.fields import Slider, Stepper, Switch
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CREAM, Look

LOOK = Look(Settings())


@pytest.fixture
def show(window, qtbot):
    def show_controls(*controls):
        window.setLayout(stack(*controls))
        window.resize(260, 300)
        with qtbot.waitActive(window):
            window.show()

    return show_controls


def test_arrows_go_through_a_choice_that_wraps(window, show, qtbot):
    chosen = []
    choice = Choice("Choice", {value: value * 8 for value in "abcde"}, LOOK, "a", chosen.append, "key")
    show(choice)
    assert choice.chips["e"].y() > choice.chips["a"].y()
    for key in [Qt.Key.Key_Right] * 5 + [Qt.Key.Key_Up]:
        qtbot.keyClick(window.focusWidget(), key)
    assert chosen == list("bcdeae")


def test_a_flow_grows_when_its_words_do(show, qapp):
    words = Text("Few", LOOK)
    flow = Flow([words], column_width=100)
    show(flow, None)
    before = flow.heightForWidth(260)
    words.setText("Many more " * 20)
    qapp.processEvents()
    assert flow.heightForWidth(260) == words.heightForWidth(260) > before


def test_a_choice_hears_a_screen_reader_and_not_the_program(show):
    chosen = []
    choice = Choice("Choice", {value: value for value in "abc"}, LOOK, "a", chosen.append, "key")
    show(choice)
    choice.show_value("b")
    QAccessible.queryAccessibleInterface(choice.chips["c"]).actionInterface().doAction("Toggle")
    assert chosen == ["c"]


def test_painted_controls_show_the_keyboard_focus(window, show, qtbot):
    choice, switch = (
        Choice("Choice", {"a": "A"}, LOOK, "a", print, "key"),
        Switch("On", LOOK, True, print, "on"),
    )
    show(QLineEdit(), choice, switch)
    for control in (choice.chips["a"], switch):
        before = control.grab().toImage()
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        assert control.hasFocus()
        assert control.grab().toImage() != before


def test_a_switchs_name_is_cream_whatever_the_theme(show):
    switch = Switch("On", LOOK, True, print, "on")
    show(switch)
    label = switch.findChild(QLabel)
    assert label.palette().color(label.foregroundRole()) == CREAM


def test_scrolling_past_a_number_leaves_it_alone(show, qapp):
    heard = []
    stepper, slider = (kind("Name", LOOK, range(9), 4, heard.append, "key") for kind in (Stepper, Slider))
    show(stepper, slider)
    for control in stepper.field, slider:
        nothing = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
        qapp.sendEvent(control, QWheelEvent(QPointF(5, 5), QPointF(), QPoint(), QPoint(0, 120), *nothing))
    assert heard == []
    stepper.field.stepUp()
    assert heard == [5]
