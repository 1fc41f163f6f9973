"""A game on the table, with the sheets that lie over it between turns and rounds."""

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QResizeEvent

from casino_desktop.control.game_client import Awaiting, GameClient
from casino_desktop.players.compiled import is_compiled
from casino_desktop.text import words
from casino_desktop.ui.game.advice import Advice
from casino_desktop.ui.game.card_memory import MemoryPanel
from casino_desktop.ui.game.cover import Cover
from casino_desktop.ui.game.score_pad import ScorePad
from casino_desktop.ui.kit.full_sheet import FullSheet
from casino_desktop.ui.kit.icon_button import IconButton, hint_icon, home_button, undo_icon
from casino_desktop.ui.kit.look import Look
from casino_desktop.ui.kit.overlay import Overlay
from casino_desktop.ui.kit.page import Page
from casino_desktop.ui.kit.sparkle import Sparkle
from casino_desktop.ui.kit.strip import Strip
from casino_desktop.ui.table.felt import Felt

_BEFORE_SCORE_MS = 350


class GamePage(Page):
    new_game_wanted = Signal()
    review_wanted = Signal(int)  # of a round, as is the next
    replay_wanted = Signal(int)

    def __init__(self, client: GameClient, deal: bool = False) -> None:
        """With `deal`, a game that has not yet been on the table starts with the cards being dealt."""
        super().__init__()
        self.client, self.table = client, client.table
        self.felt = Felt(self.table, self)
        self.overlay: Overlay | None = None
        self.strip: Strip | None = None
        self.advice = Advice(client.adviser, self.felt, self)
        self.memory = MemoryPanel(self.table, self.felt.look, self)
        self._deal = deal
        self._begun = False
        self._score_timer = QTimer(self, singleShot=True)
        self._score_timer.timeout.connect(self._count_round)
        look = self.felt.look
        self._undo = IconButton(self.tr("Undo"), undo_icon(), look, self.felt, client.undo)
        self._hint = IconButton(self.tr("Hint"), hint_icon(), look, self.felt, client.adviser.hint)
        self._home = home_button(look, self.felt, self.home_wanted.emit)
        self.felt.set_corner_buttons(self._home, self._undo, self._hint)
        self.changed.connect(self._enable_corners)
        self.setFocusProxy(self.felt)
        client.showing_ms = self.felt.showing_ms
        client.changed.connect(self._follow)
        self.felt.nudged.connect(self._on_nudge)
        self.felt.sounded.connect(self.sounded)
        self.table.preferences.changed.connect(self._arrange)
        self.table.preferences.changed.connect(self.changed)

    @property
    def can_hint(self) -> bool:
        return self.table.preferences.now.hints and self.client.adviser.can_hint and self.overlay is None

    def set_active(self, active: bool) -> None:
        if active and not self._begun:
            self._begun = True
            self._begin()
        self.client.set_active(active)
        self._enable_corners()
        if active and self.overlay:
            self.overlay.setFocus()

    def show_score_pad(self) -> None:
        """The last finished round, to look at in the middle of the next."""
        rounds = self.client.snapshot.rounds
        if self.overlay is None and self.client.awaiting is not Awaiting.READY and rounds:
            pad = self._pad(len(rounds) - 1)
            pad.dismiss = lambda: self._lay_over(None)
            pad.add_button(self.tr("Back to the game"), pad.dismiss, primary=True)
            self._lay_over(pad)
            self.client.set_paused(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _begin(self) -> None:
        self._arrange()
        self.client.set_paused(False)
        if self.table.frame:
            self._follow()
            return
        self.client.begin(self._deal)
        seats = self.client.snapshot.seats
        experts = [
            name for seat, name in zip(seats, words.seat_names(seats), strict=True) if seat.level == "expert"
        ]
        if experts and not is_compiled():
            text = self.tr("This copy of Casino is not compiled, so {name} thinks less deeply than usual.")
            self.felt.say(text.format(name=experts[0]))

    def _arrange(self) -> None:
        look, top = Look.for_size(self.table.preferences.now, self.width(), self.height()), 0
        if self.strip:
            self.strip.place(self.width(), look)
            top = self.strip.height()
        band = self.memory.wanted_height(look)
        self.memory.place(QRectF(0, top, self.width(), band), look)
        self.felt.setGeometry(0, top + band, self.width(), self.height() - top - band)
        look = self.felt.refresh_look()
        self.advice.arrange()
        if self.overlay:
            self.overlay.cover(self.felt, look)

    def _enable_corners(self) -> None:
        self._undo.setEnabled(self.client.can_undo)
        self._hint.setEnabled(self.can_hint)
        self._hint.setVisible(self.table.preferences.now.hints)

    def _follow(self) -> None:
        client, felt = self.client, self.felt
        name = words.seat_names(client.snapshot.seats)[client.snapshot.view.turn]
        self._score_timer.stop()
        covered = client.awaiting is Awaiting.UNCOVERING
        self._lay_over(Cover(name, client.proceed, felt.look, self) if covered else None)
        if client.awaiting is Awaiting.READY:
            self._score_timer.start(felt.showing_ms() + round(_BEFORE_SCORE_MS * felt.look.settings.tempo))
        felt.set_status(self._status(name))
        if client.awaiting is Awaiting.MOVE:
            felt.announce(self.tr("Your turn."))
        self.changed.emit()

    def _status(self, name: str) -> str:
        snapshot, awaiting = self.client.snapshot, self.client.awaiting
        view = snapshot.view
        if awaiting is Awaiting.COMPUTER:
            return self.tr("{name} is playing…").format(name=name)
        if awaiting is Awaiting.CLICK:
            return self.tr("Click the table, or press Enter, to let {name} play.").format(name=name)
        if awaiting is Awaiting.READY and view.table.cards and view.takes_leftovers is not None:
            taker = words.seat_names(snapshot.seats)[view.takes_leftovers]
            return self.tr("{name} captured last, and took what was left.").format(name=taker)
        if awaiting is not Awaiting.MOVE:
            return ""
        if not snapshot.rounds and len(view.steps) < 2 * len(snapshot.seats):
            return self.tr("Your turn. Drag a card from your hand to the table.")
        return self.tr("Your turn.")

    def _on_nudge(self) -> None:
        if self.client.awaiting is Awaiting.CLICK:
            self.client.proceed()

    def _pad(self, round_index: int) -> ScorePad:
        snapshot = self.client.snapshot
        pad = ScorePad(snapshot, round_index, self.felt.look, self)
        if not snapshot.one_round and snapshot.rounds[round_index].end.steps:
            two = len(snapshot.seats) == 2
            text = self.tr("Replay from the other seat") if two else self.tr("Replay from the next seat")
            pad.add_button(text, lambda: self.replay_wanted.emit(round_index))
            pad.add_button(self.tr("Review"), lambda: self.review_wanted.emit(round_index))
        return pad

    def _count_round(self) -> None:
        pad = self._pad(self.client.snapshot.round_index)
        if self.client.snapshot.one_round:
            pad.add_button(self.tr("Done"), self.closed.emit, primary=True)
        elif pad.winner is None:
            pad.add_button(self.tr("Next round"), self.client.proceed, primary=True)
        else:
            pad.add_button(self.tr("New game…"), self.new_game_wanted.emit)
            pad.add_button(self.tr("Rematch"), self.client.rematch, primary=True)
        pad.line_counted.connect(lambda: self.sounded.emit("place"))
        pad.counted.connect(self._celebrate)
        self._lay_over(pad)
        pad.count_out()

    def _celebrate(self) -> None:
        pad, side = self.overlay, self.client.snapshot.view.side
        if isinstance(pad, ScorePad) and pad.winner in list(map(side, self.client.people)):
            self.sounded.emit("win")
            if pad.look.settings.tempo:
                Sparkle(QRectF(pad.rect()), "", pad.look, pad)

    def _lay_over(self, overlay: Overlay | None) -> None:
        old, self.overlay = self.overlay, overlay
        if old:
            if old.dismiss:
                self.client.set_paused(False)
            if self.isVisible():
                self.felt.focus_hand()
            old.hide()
            old.deleteLater()
        if overlay:
            self.table.put_back()
            self.felt.ignore_repeated_clicks(overlay.buttons)
            if isinstance(overlay, FullSheet):
                overlay.home_wanted.connect(self.home_wanted)
            else:
                overlay.leave_open(self._home)
            overlay.cover(self.felt, self.felt.look)
            overlay.show()
            if self.isVisible():
                overlay.setFocus()
            self.felt.announce(overlay.accessibleName())
        if old or overlay:
            self.changed.emit()
