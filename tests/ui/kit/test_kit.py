"""What holds for every dialog."""

import pytest
import shiboken6
from PySide6.QtCore import QEvent, Qt, QTranslator
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.ui.help.about import AboutDialog
from casino_desktop.ui.help.rules_page import RulesDialog
from casino_desktop.ui.kit.controls import Choice, Switch
from casino_desktop.ui.kit.dialog import Dialog
from casino_desktop.ui.kit.messages import tell
from casino_desktop.ui.setup.house_rules import HouseRulesDialog
from casino_desktop.ui.setup.new_game import NewGameDialog
from casino_desktop.ui.setup.settings_dialog import SettingsDialog

NAME = "<b>Åse</b> & 李"
RULES = Rules.parse("norwegian teams:on partner-builds:on build-sums:on each-spade:1")
DIALOGS = {
    "new game": NewGameDialog,
    "settings": SettingsDialog,
    "house rules": lambda preferences, window: HouseRulesDialog(RULES, NAME, preferences, window),
    "rules": lambda preferences, window: RulesDialog(RULES, preferences.now, window),
    "about": lambda _, window: AboutDialog(window),
    "message": lambda _, window: tell(window, NAME, NAME * 200),
}


@pytest.fixture(params=DIALOGS)
def make(request, preferences, window, opened):
    seats = (Seat(name=NAME), Seat.of("beginner"), Seat.of("strong"), Seat.of("expert"))
    preferences.update(seats=seats, rules=str(RULES), house_rules=((NAME, str(RULES)), ("W" * 40, "royal")))
    return lambda: opened(DIALOGS[request.param](preferences, window))


class Longer(QTranslator):
    """A language that needs a quarter more room."""

    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        return " ".join(word + "n" * round((len(word) + 1) / 4) for word in text.split(" "))


@pytest.fixture
def large_and_long(qapp):
    usual, large, translator = qapp.font(), QFont(qapp.font()), Longer()
    large.setPixelSize(20)
    qapp.setFont(large)
    qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)
    qapp.setFont(usual)


def pages(dialog, qapp):
    for index in range(dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(index)
        for _ in range(5):  # each level of nested layouts settles in a turn of its own
            qapp.processEvents()
        yield dialog.tabs.currentWidget()


def shown(parent, kind=QWidget):
    return [widget for widget in parent.findChildren(kind) if widget.isVisible()]


def tab_stops(dialog):
    stops = [widget for widget in shown(dialog) if widget.focusPolicy() & Qt.FocusPolicy.TabFocus]
    return {widget for widget in stops if not widget.focusProxy() and widget.isEnabled()}


def test_it_fits_a_small_screen_with_long_words_in_a_large_font(large_and_long, make, qapp):
    dialog = make()
    dialog.resize(784, 556)
    for area in pages(dialog, qapp):
        assert dialog.size().toTuple() == (784, 556)
        assert area.horizontalScrollBar().maximum() == 0
        for widget in shown(area.widget()):
            assert widget.parentWidget().rect().contains(widget.geometry()), widget
        for label in shown(area, QLabel):
            assert label.height() >= label.heightForWidth(label.width()), label.text()
    for button in shown(dialog, QPushButton):
        assert button.width() >= button.fontMetrics().horizontalAdvance(button.text())


def test_tab_reaches_every_control_and_each_has_a_name(make, qapp, qtbot):
    dialog = make()
    for _ in pages(dialog, qapp):
        stops, reached = tab_stops(dialog), set()
        for _ in range(len(stops) + 1):
            qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
            reached.add(dialog.focusWidget())
        assert reached == stops
        for widget in stops:
            assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name), widget


def test_escape_closes_and_deletes_it(make, qapp, qtbot):
    dialog = make()
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Escape)
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not shiboken6.isValid(dialog)


def test_enter_accepts_it(make, qtbot):
    dialog = make()
    with qtbot.waitSignal(dialog.accepted, timeout=1000):
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)


def test_no_label_reads_markup(make):
    labels = [label for label in make().findChildren(QLabel) if label.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_arrows_go_through_a_choice_that_wraps(window, opened, qtbot):
    dialog = Dialog("Title", window, width=260)
    choice = Choice("Choice", {value: value * 8 for value in "abcde"})
    choice.show_value("a")
    dialog.add_page().addWidget(choice)
    chosen = []
    choice.chosen.connect(chosen.append)
    opened(dialog)
    assert choice.chips["e"].y() > choice.chips["a"].y()
    for key in [Qt.Key.Key_Right] * 5 + [Qt.Key.Key_Up]:
        qtbot.keyClick(dialog.focusWidget(), key)
    assert chosen == list("bcdeae")


def test_painted_controls_show_the_keyboard_focus(window, opened, qtbot):
    dialog = Dialog("Title", window)
    choice, switch = Choice("Choice", {"a": "A"}), Switch("Switch")
    page = dialog.add_page()
    page.addWidget(choice)
    page.addWidget(switch)
    dialog.add_main_button("OK").setFocus()
    opened(dialog)
    for control in (choice.chips["a"], switch):
        before = control.grab().toImage()
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
        assert control.hasFocus()
        assert control.grab().toImage() != before
