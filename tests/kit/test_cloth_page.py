from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.boxes import Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import draw_text
from tests.support.driver import flush
from tests.support.legibility import LONG_NAMES, faults, faults_at_every_size


class Sample(ClothPage):
    def __init__(self, preferences, extra=lambda look: Text("", look)):
        super().__init__(preferences, "A page")
        self.extra = extra

    def body(self):
        look, buttons = self.look, [FeltButton(f"Button {n}", self.look) for n in range(20)]
        for button in buttons:
            button.setObjectName(button.label)
        names = row(*(Name(name, look) for name in LONG_NAMES * 2))
        return stack(
            Plate(stack(Text("Words that go on. " * 20, look), names), look), self.extra(look), *buttons
        )


class Painted(QWidget):
    def __init__(self, look, *rects):
        super().__init__()
        self.look, self.rects = look, rects
        self.setFixedSize(300, 60)

    def paintEvent(self, event):
        with QPainter(self) as painter:
            for rect in self.rects:
                draw_text(painter, QRectF(*rect), "Some words", self.look.font())


def show(player, *extra):
    player.window.pages.push(lambda: Sample(player.window.services.preferences, *extra))
    flush()


def test_a_page_grows_with_the_window_and_keeps_the_focus(player):
    show(player)
    player.page.findChild(QWidget, "Button 3").setFocus()
    small = player.window.focusWidget().height()
    assert faults_at_every_size(player.window, lambda: player.page) == []
    assert player.window.focusWidget().objectName() == "Button 3"
    assert player.window.focusWidget().height() > 3 * small


def test_escape_goes_back_one_page_and_home_goes_all_the_way(player):
    home = player.page
    show(player)
    first = player.page
    show(player)
    player.key(Qt.Key.Key_Escape)
    assert player.page is first
    show(player)
    player.press("home")
    assert player.page is home


def test_the_reader_notices_each_kind_of_fault(player):
    def faults_with(extra):
        show(player, extra)
        return " ".join(faults(player.page))

    def squeezed(look):
        label = Text("Far too many words for so small a label", look)
        label.setFixedSize(60, 14)
        return label

    assert "needs more room" in faults_with(squeezed)
    assert "needs more room" in faults_with(lambda look: Painted(look, (0, 0, 20, 20)))
    assert "clipped by Painted" in faults_with(lambda look: Painted(look, (250, 0, 100, 20)))
    assert "printed over" in faults_with(lambda look: Painted(look, (0, 0, 100, 20), (10, 4, 100, 20)))
    assert "clipped by" in faults_with(lambda look: Text("W" * 200, look))
