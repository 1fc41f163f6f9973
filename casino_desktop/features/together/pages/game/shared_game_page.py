"""A game with other screens, whether this one hosts it or has joined it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers.game_client import Awaiting, GameClient
from casino_desktop.features.play.evening import Evening
from casino_desktop.features.play.pages.cover import Cover
from casino_desktop.features.play.pages.finale import Finale
from casino_desktop.features.play.pages.game_page import GamePage
from casino_desktop.features.play.pages.score_pad import ScorePad
from casino_desktop.features.play.pages.side_parts import Sides
from casino_desktop.features.play.pages.timed_sheet import TimedSheet
from casino_desktop.features.together.controllers.shared_game_client import SharedGameClient
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.pages.game.guest_bar import GuestBar, GuestNews, PhraseList
from casino_desktop.features.together.pages.game.guest_notices import Answer, GuestNotices
from casino_desktop.features.together.pages.game.guests_sheet import GuestsSheet
from casino_desktop.host.snapshot import Phase
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.container import cycle_focus, discard
from casino_desktop.kit.full_sheet import FullSheet
from casino_desktop.kit.keys import latin_key
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import GOLD, Look
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.text import words

_WIDE = 520


class UndoQuestion(BandSheet):
    """Asks whether another player may take a move back. Esc gives the last answer, which is the no."""

    def __init__(self, text: str, face: str, answers: Sequence[Answer], look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._text, self._face = text, face
        for label, answer in answers:
            self.add_button(label, answer, primary=not self.buttons)
        self.setObjectName("undo-question")
        self.setAccessibleName(words.spoken(text))

    def contents(self, look: Look, width: int) -> QLayout:
        text = Text(self._text, look, colour=GOLD, bold=True)
        layout = row(Portrait(self._face, look.px(46)), Grow(text), gap=look.px(10))
        if width < look.px(_WIDE):
            return stack(layout, row(None, *self.buttons, None))
        layout.addLayout(row(*self.buttons))
        return layout

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.buttons[-1].click()
        else:
            super().keyPressEvent(event)


class SharedGamePage(GamePage):
    invitation_wanted = Signal()
    stop_wanted = Signal()  # a host stops for tonight, or a guest leaves

    def __init__(
        self,
        client: GameClient,
        deal: bool = False,
        evening: Callable[[], Evening] = Evening,
        public_link: Callable[[], TableLink | None] = lambda: None,
    ) -> None:
        super().__init__(client, deal, lambda: _among_guests(evening(), client.looks_on))
        assert isinstance(client, SharedGameClient)
        self.guests, self._public_link = client.guests, public_link
        self.strip = self.bar = GuestBar(self.felt.look, self, self.toggle_phrases, self.toggle_guests)
        self.guests_sheet: GuestsSheet | None = None
        self._counted = client.snapshot.seats  # those whom the count was laid out with
        self.phrases: PhraseList | None = None
        self.question: UndoQuestion | None = None
        self._notices = GuestNotices(client, self.stop_wanted.emit, self)
        self._news = GuestNews(self._notices, self.bar, self.felt)
        self._news.asked.connect(self._call_player)
        self.bar.answered.connect(self._focus_game)
        self.guests.changed.connect(self._on_guests_changed)
        self.table.relabelled.connect(self._on_relabelled)
        self.table.changed.connect(self._on_gesture)
        client.adviser.doubt_changed.connect(self._on_gesture)

    @property
    def can_hint(self) -> bool:
        return super().can_hint and not (self.question or self.guests_sheet)

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if active and self.guests_sheet:
            self.guests_sheet.follow()
            self.guests_sheet.setFocus()

    def toggle_guests(self) -> None:
        if old := self.guests_sheet:
            self.guests_sheet = None
            self._focus_game()
            discard(old)
        else:
            self.felt.let_go()
            self.guests_sheet = sheet = GuestsSheet(
                self._notices, self._public_link, self.toggle_guests, self.felt.look, self
            )
            sheet.invitation_wanted.connect(self.invitation_wanted)
            sheet.stop_wanted.connect(self.stop_wanted)
            sheet.said.connect(self.felt.announce)
            self._cover_table(sheet)
            sheet.setFocus()
            self.felt.announce(sheet.accessibleName())
        self._on_guests_changed()

    def toggle_phrases(self) -> None:
        if old := self.phrases:
            self.phrases = None
            old.blockSignals(True)  # or the focus would dismiss it again as it leaves
            if old.isAncestorOf(focus := self.window().focusWidget() or old) or focus is self.bar.say_button:
                self._focus_game()
            discard(old)
        elif self.guests.can_say:
            self.phrases = phrases = PhraseList(self.bar.say_button, self.felt.look, self)
            phrases.chosen.connect(self._say)
            phrases.dismissed.connect(self.toggle_phrases)
            phrases.hang_from(self.bar, self, self.felt.look)
            phrases.show()
            phrases.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        toggles = {Qt.Key.Key_G.value: self.toggle_guests, Qt.Key.Key_S.value: self.toggle_phrases}
        if self.client.snapshot.view.rules.has_calls:  # a call that comes too late must not open the phrases
            toggles[Qt.Key.Key_S.value] = self.table.call_shiya
        toggle = toggles.get(latin_key(event))
        if toggle and event.modifiers() == Qt.KeyboardModifier.NoModifier and not event.isAutoRepeat():
            toggle()
        elif not self.guests_sheet:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Tab goes round a sheet and the bar, and leaves out the cards beneath.
        if self.guests_sheet:
            return cycle_focus([*self.guests_sheet.stops, *self.bar.stops], forward)
        if self.overlay:
            return cycle_focus([*self.overlay.tab_stops(), *self.bar.stops], forward)
        return super().focusNextPrevChild(forward)

    def _arrange(self) -> None:
        super()._arrange()
        if self.guests_sheet:
            self.guests_sheet.cover(self.felt, self.felt.look)
        if self.phrases:
            self.phrases.hang_from(self.bar, self, self.felt.look)

    def _follow(self) -> None:
        self._drop_question()  # a new frame has taken it out of the band
        super()._follow()
        self._on_guests_changed()
        if self.client.awaiting in (Awaiting.MOVE, Awaiting.UNCOVERING):
            self._call_player()
        elif self.client.awaiting is Awaiting.OTHER_SCREEN:
            self.felt.announce(self._status())

    def _status(self) -> str:
        status = "" if self.question else self._notices.status()
        return super()._status() if status is None else status

    def _keeps_overlay(self) -> bool:
        # Guests play on while the pad of earlier rounds is being read.
        return isinstance(self.overlay, ScorePad) and self.overlay.dismiss is not None

    def _own_seats(self) -> list[int]:
        return self.client.here

    def _lay_over(self, overlay: FullSheet | Cover | None) -> None:
        # The guests' sheet and the phrases stay on top, and keep the keys.
        if overlay is None and self.overlay is None:
            return
        self._drop_question()
        if overlay:
            overlay.keeps_focus, self._counted = False, self.client.snapshot.seats
        super()._lay_over(overlay)
        for sheet in filter(None, (self.guests_sheet, self.phrases)):
            sheet.raise_()
        self._on_guests_changed()

    def _focus_on(self, widget: QWidget | None) -> None:
        if not (self.guests_sheet or self.phrases):
            super()._focus_on(widget)

    def _focus_game(self) -> None:
        super()._focus_on(self.guests_sheet or self.question or self.overlay or self.advice.sheet)

    def _on_guests_changed(self) -> None:
        if self.guests_sheet:
            self.guests_sheet.follow()
        if self.phrases and not self.guests.can_say:
            self.toggle_phrases()
        if isinstance(self.overlay, TimedSheet) and self.client.awaiting is Awaiting.READY:
            is_asked = isinstance(self.overlay, Finale) or self.client.snapshot.phase is Phase.SCORE
            self.overlay.show_readiness(self._notices.readiness(), is_asked and self.guests.is_ready)
        self._ask_about_undo()
        self._show_notices()
        self.changed.emit()

    def _on_relabelled(self) -> None:
        snapshot = self.client.snapshot
        if self.overlay and self.client.awaiting is Awaiting.READY and snapshot.seats != self._counted:
            self._seen_revision = snapshot.revision
            self._count_round()

    def _on_gesture(self) -> None:
        if self.guests.is_asked_to_undo:
            self._ask_about_undo()
            self._show_notices()

    def _ask_about_undo(self) -> None:
        """Shows or removes the question about an undo. While the player is busy, the bar asks instead."""
        table, asker = self.table, self.guests.lobby_state.undo_asker
        in_hand = table.held is not None or table.selection or table.question or table.sent
        is_dragging = QApplication.mouseButtons() != Qt.MouseButton.NoButton and not self.question
        is_full = in_hand or is_dragging or self.overlay or self.guests_sheet or self.advice.sheet
        if asker is None or not self.guests.is_asked_to_undo or is_full or not table.frame:
            self._drop_question()
        elif not self.question:
            text, face = self._notices.undo_question(), Sides(self.client.snapshot).faces[asker]
            self.question = UndoQuestion(text, face, self._notices.undo_answers(), self.felt.look, self.felt)
            self.felt.ignore_repeated_clicks(self.question.buttons)
            self.felt.let_go()  # of a hint
            self.felt.ask(self.question)
            self._focus_on(self.question)
            self.felt.announce(text)
            self._call_player()

    def _drop_question(self) -> None:
        if old := self.question:
            self.question = None
            if not self.advice.sheet:
                self.felt.ask(None)
                self._focus_on(None)
            discard(old)

    def _show_notices(self) -> None:
        self.felt.set_status(self._status())
        self._news.refresh(asks_in_band=self.question is not None, hides_table=self.guests_sheet is not None)

    def _call_player(self) -> None:
        """Alerts a player who is looking at another window or page, and would keep everyone waiting."""
        if not (self.isVisible() and self.isActiveWindow()):
            self.sounded.emit("turn")
            QApplication.alert(self.window())

    def _say(self, phrase: str) -> None:
        self.toggle_phrases()
        self.guests.table.say(phrase)


def _among_guests(evening: Evening, looks_on: bool) -> Evening:
    """Returns the evening with no suggested opponent, and with no "You" on a screen that only watches."""
    (you,) = words.seat_names([Seat()])
    tally = tuple(wins for wins in evening.tally if not (looks_on and wins.name == you))
    return replace(evening, tally=tally, suggested=None)
