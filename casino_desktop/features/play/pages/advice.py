"""Shows hints and the tutor's second thoughts on a game's table."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.coach.lines import needs_why
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import advice_sentence, warning_sentence, whole_points
from casino_desktop.coach.words.lines import names_in_advice, why_label, with_invitation
from casino_desktop.engine.view import View
from casino_desktop.features.play.controllers.adviser import Adviser
from casino_desktop.features.play.pages.why_table import WhyTable
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.container import discard
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import GOLD, Look
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.players.characters import COACH
from casino_desktop.table.felt.felt import Felt
from casino_desktop.table.pointing import Pointing
from casino_desktop.text import prompts, words


class SecondThought(BandSheet):
    """The tutor's objection to a move: choose again, see a better one, or play it anyway."""

    def __init__(
        self, adviser: Adviser, view: View, doubt: MoveComparison, look: Look, parent: QWidget
    ) -> None:
        super().__init__(look, parent)
        self.dismiss = adviser.take_back
        assert doubt.worse is not None
        label = words.move_label(view.rules, view.table, doubt.worse)
        self._heading = self.tr("{move}? Have another look.").format(move=label)
        self._cost = self.tr("Costs about %n point(s).", None, whole_points(doubt.gap))
        self._warning = warning_sentence(view, doubt, names_in_advice(adviser.seats))
        self.setObjectName("second-thought")
        self.setAccessibleName(words.spoken(f"{self._heading} {self._warning} {self._cost}", view.rules))
        self.add_button(self.tr("Choose again"), adviser.take_back, primary=True)
        self.add_button(why_label(), adviser.explain)
        self.add_button(self.tr("Show me better"), adviser.show_better)
        self.add_button(self.tr("Play it anyway"), adviser.play_anyway)

    def contents(self, look: Look, width: int) -> QLayout:
        heading = Text(self._heading, look, colour=GOLD, bold=True)
        said = stack(heading, Text(f"{self._warning} {self._cost}", look))
        top = row(Portrait(COACH, look.px(54)), said, gap=look.px(10))
        top.setContentsMargins(look.px(6), look.px(2), look.px(6), 0)
        if sum(button.sizeHint().width() for button in self.buttons) <= width:
            return stack(top, row(*self.buttons), gap=look.px(2))
        return stack(top, row(*self.buttons[:2]), row(*self.buttons[2:]))


class Advice(QObject):
    """Shows on the felt what an adviser finds."""

    def __init__(self, adviser: Adviser, felt: Felt, parent: QWidget) -> None:
        super().__init__(parent)
        self.sheet: SecondThought | None = None
        self._adviser, self._felt = adviser, felt
        self.why_table = WhyTable(adviser.why, felt)
        felt.offer_taken.connect(adviser.explain)
        adviser.hint_delayed.connect(self._on_hint_delayed)
        adviser.hint_found.connect(self._show_hint)
        adviser.advice_dropped.connect(self._put_hint_away)
        adviser.hint_failed.connect(self._on_hint_failed)
        adviser.move_delayed.connect(felt.point_out)
        adviser.doubt_changed.connect(self._show_doubt)

    def ask_why(self) -> None:
        """Does what the Why? button does, if one is shown."""
        if (self.sheet or self._felt.has_offer) and not self._adviser.why.is_open:
            self._adviser.explain()

    def _put_hint_away(self) -> None:
        if self._felt.has_offer:  # which would now lead nowhere
            self._felt.let_go()

    def _on_hint_delayed(self) -> None:
        self._felt.let_go()
        self._felt.say(prompts.thinking(), "")

    def _on_hint_failed(self) -> None:
        self._felt.say(self.tr("The coach could not work out a hint. Please try again."), "alert")

    def _show_hint(self, hint: MoveComparison) -> None:
        if view := self._adviser.view:
            names = names_in_advice(self._adviser.seats)
            self._felt.point_out(hint.better, with_invitation(advice_sentence(view, hint, names), hint))
            self._felt.offer(why_label(), primary=needs_why(hint))
            self._felt.point_at(Pointing.for_advice(hint))

    def _show_doubt(self) -> None:
        felt, view, doubt = self._felt, self._adviser.view, self._adviser.doubt
        if old := self.sheet:
            self.sheet = None
            felt.ask(None)
            felt.let_go()
            if felt.isVisible():
                felt.focus_hand()
            discard(old)
        if view and doubt and doubt.worse:
            felt.point_out(doubt.worse)
            self.sheet = SecondThought(self._adviser, view, doubt, felt.look, felt)
            felt.ask(self.sheet)
            self.sheet.setFocus()
            felt.announce(self.sheet.accessibleName())
            felt.point_at(Pointing.for_warning(view, doubt))
