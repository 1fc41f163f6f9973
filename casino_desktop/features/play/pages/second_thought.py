"""The tutor's second thought."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import warning_sentence, whole_points
from casino_desktop.engine.view import View
from casino_desktop.features.play.controllers.adviser import Adviser
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import GOLD, Look
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.players.characters import COACH
from casino_desktop.text import words


class SecondThought(BandSheet):
    def __init__(
        self, adviser: Adviser, view: View, doubt: MoveComparison, look: Look, parent: QWidget
    ) -> None:
        super().__init__(look, parent)
        self._adviser = adviser
        assert doubt.worse is not None
        label = words.move_label(view.rules, view.table, doubt.worse)
        self._heading = self.tr("{move}? Have another look.").format(move=label)
        self._cost = self.tr("Costs about %n point(s).", None, whole_points(doubt.gap))
        self._warning = warning_sentence(view, doubt)
        self.setObjectName("second-thought")
        self.setAccessibleName(words.spoken(f"{self._heading} {self._warning} {self._cost}"))
        self.setFocusProxy(self.add_button(self.tr("Choose again"), adviser.take_back, primary=True))
        self.add_button(self.tr("Show me better"), adviser.show_better)
        self.add_button(self.tr("Play it anyway"), adviser.play_anyway)

    def contents(self, look: Look, width: int) -> QLayout:
        said = stack(
            Text(self._heading, look, colour=GOLD, bold=True), Text(f"{self._warning} {self._cost}", look)
        )
        top = row(Portrait(COACH, look.px(54)), said, gap=look.px(10))
        top.setContentsMargins(look.px(6), look.px(2), look.px(6), 0)
        if sum(button.sizeHint().width() for button in self.buttons) <= width:
            return stack(top, row(*self.buttons), gap=look.px(2))
        return stack(top, self.buttons[0], row(*self.buttons[1:]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._adviser.take_back()
        else:
            super().keyPressEvent(event)
