"""A game on the table, with the sheets that lie over it between turns and rounds."""

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QResizeEvent

from casino_desktop import players
from casino_desktop.control.game_client import Match, Phase
from casino_desktop.control.replays import from_next_seat
from casino_desktop.control.services import Services
from casino_desktop.control.table import TableController
from casino_desktop.engine import Game
from casino_desktop.text import words
from casino_desktop.ui.game.advice import Advice
from casino_desktop.ui.game.card_memory import MemoryPanel
from casino_desktop.ui.game.corner_button import CornerButton, hint_icon, undo_icon
from casino_desktop.ui.game.score_pad import ScorePad
from casino_desktop.ui.kit.look import Look
from casino_desktop.ui.kit.overlay import Cover, Overlay
from casino_desktop.ui.kit.page import Page
from casino_desktop.ui.kit.sparkle import Sparkle
from casino_desktop.ui.kit.strip import Strip
from casino_desktop.ui.table.felt import Felt

_BEFORE_SCORE_MS = 350


class GamePage(Page):
    """With a `title` it is a side game: one round, never saved, under a strip that leads back."""

    rematch_wanted = Signal()
    new_game_wanted = Signal()
    review_wanted = Signal(int)

    def __init__(self, services: Services, game: Game, title: str = "", note: str = "") -> None:
        super().__init__()
        self.services = services
        self.table = TableController(services.preferences, self)
        self.felt = Felt(self.table, self)
        self.match = Match(self.table, services.opponents, game, one_round=bool(title))
        self.overlay: Overlay | None = None
        self.strip: Strip | None = None
        self._begun = False
        self._score_timer = QTimer(self, singleShot=True)
        self._score_timer.timeout.connect(self._count_round)
        if title:
            self.strip = Strip(self.felt.look, self)
            self.strip.set_words(title, note)
            self.strip.add_button(self.tr("Back"), self.closed.emit)
        self.advice = Advice(self)
        self.memory = MemoryPanel(self)
        self._undo = CornerButton(self.tr("Undo"), undo_icon(), self.felt.look, self.felt)
        self._hint = CornerButton(self.tr("Hint"), hint_icon(), self.felt.look, self.felt)
        self._undo.clicked.connect(self.match.undo)
        self._hint.clicked.connect(self.hint)
        self.changed.connect(self._enable_corners)
        self.setFocusProxy(self.felt)
        self.match.showing_ms = self.felt.showing_ms
        self.match.phase_changed.connect(self._on_phase)
        self.felt.nudged.connect(self._on_nudge)
        self.felt.sounded.connect(self.sounded)
        services.preferences.changed.connect(self._arrange)

    @property
    def running(self) -> Match:
        return self.match

    @property
    def can_hint(self) -> bool:
        return self.advice.can_hint and self.overlay is None

    def hint(self) -> None:
        self.advice.hint()

    def begin(self, game: Game | None = None, deal: bool = False) -> None:
        self._begun = True
        self.match.begin(game, deal)
        if not players.is_compiled() and any(seat.kind == "expert" for seat in self.match.game.record.seats):
            text = self.tr("This copy of Casino is not compiled, so {name} thinks less deeply than usual.")
            self.felt.commentary.say(text.format(name=words.opponent_name("expert")))

    def set_active(self, active: bool) -> None:
        if active and not self._begun and self.match.one_round:
            self.begin(deal=not self.match.game.move_count)
        self.match.set_paused(not active or bool(self.overlay and self.overlay.dismiss))
        if active and self.overlay:
            self.overlay.setFocus()

    def show_score_pad(self) -> None:
        """The last finished round, to look at in the middle of the next."""
        game = self.match.game
        if self.overlay is None and self.match.phase is not Phase.SCORING and game.rounds:
            pad = self._pad(len(game.rounds) - 1)
            pad.add_button(self.tr("Back to the game"), lambda: self._lay_over(None), primary=True)
            pad.dismiss = lambda: self._lay_over(None)
            self._lay_over(pad)
            self.match.set_paused(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        look, top = Look.for_size(self.services.preferences.now, self.width(), self.height()), 0
        if self.strip:
            self.strip.place(self.width(), look)
            top = self.strip.height()
        band = self.memory.wanted_height(look)
        self.memory.place(QRectF(0, top, self.width(), band), look)
        self.felt.setGeometry(0, top + band, self.width(), self.height() - top - band)
        look = self.felt.refresh_look()
        self._undo.place_in(self.felt, look, right=False)
        self._hint.place_in(self.felt, look, right=True)
        if self.overlay:
            self.overlay.cover(self.felt, look)

    def _enable_corners(self) -> None:
        self._undo.setEnabled(self.match.can_undo)
        self._hint.setEnabled(self.can_hint)

    def _on_phase(self) -> None:
        match, phase = self.match, self.match.phase
        name = words.seat_names(match.game.record.seats)[match.position.turn]
        self._score_timer.stop()
        self._lay_over(Cover(name, match.proceed, self.felt.look, self) if phase is Phase.COVERED else None)
        if phase is Phase.SCORING:
            self._score_timer.start(
                self.felt.showing_ms() + round(_BEFORE_SCORE_MS * self.felt.look.settings.tempo)
            )
        self.felt.commentary.set_status(self._status(name))
        if phase is Phase.PERSON:
            self.felt.commentary.announce(self.tr("Your turn."))
        self.changed.emit()

    def _status(self, name: str) -> str:
        match, position = self.match, self.match.position
        if match.phase is Phase.THINKING:
            return self.tr("{name} is playing…").format(name=name)
        if match.phase is Phase.WAITING:
            return self.tr("Click the table, or press Enter, to let {name} play.").format(name=name)
        if match.phase is Phase.SCORING and position.table.cards and position.takes_leftovers is not None:
            taker = words.seat_names(match.game.record.seats)[position.takes_leftovers]
            return self.tr("{name} captured last, and took what was left.").format(name=taker)
        if match.phase is not Phase.PERSON:
            return ""
        if match.game.move_count < 2 * len(position.hands):
            return self.tr("Your turn. Drag a card from your hand to the table.")
        return self.tr("Your turn.")

    def _on_nudge(self) -> None:
        if self.match.phase is Phase.WAITING:
            self.match.proceed()

    def _pad(self, round_index: int) -> ScorePad:
        match = self.match
        pad = ScorePad(match.game, round_index, self.felt.look, self, alone=match.one_round)
        if not match.one_round:
            two = len(match.game.record.seats) == 2
            text = self.tr("Replay from the other seat") if two else self.tr("Replay from the next seat")
            pad.add_button(text, lambda: self._replay(round_index))
            if match.game.record.moves[round_index]:
                pad.add_button(self.tr("Review"), lambda: self.review_wanted.emit(round_index))
        return pad

    def _count_round(self) -> None:
        pad = self._pad(self.match.round_index)
        if self.match.one_round:
            pad.add_button(self.tr("Done"), self.closed.emit, primary=True)
        elif pad.winner is None:
            pad.add_button(self.tr("Next round"), self.match.proceed, primary=True)
        else:
            pad.add_button(self.tr("New game…"), self.new_game_wanted.emit)
            pad.add_button(self.tr("Rematch"), self.rematch_wanted.emit, primary=True)
        pad.line_counted.connect(lambda: self.sounded.emit("place"))
        pad.counted.connect(self._celebrate)
        self._lay_over(pad)
        pad.count_out()

    def _celebrate(self) -> None:
        pad, match = self.overlay, self.match
        if isinstance(pad, ScorePad) and pad.winner in list(map(match.position.side, match.people)):
            self.sounded.emit("win")
            if pad.look.settings.tempo:
                Sparkle(QRectF(pad.rect()), "", pad.look, pad)

    def _replay(self, round_index: int) -> None:
        game = self.match.game
        names = words.side_names(game.record.seats, game.record.rules)
        note = words.figures(self.tr("The first time"), names, game.rounds[round_index])
        title = self.tr("The same deal from another seat")
        self.opened.emit(GamePage(self.services, from_next_seat(game, round_index), title, note))

    def _lay_over(self, overlay: Overlay | None) -> None:
        old, self.overlay = self.overlay, overlay
        if old:
            if old.dismiss:
                self.match.set_paused(False)
            if self.isVisible():
                self.felt.keyboard.focus_hand()
            old.hide()
            old.deleteLater()
        if overlay:
            self.table.put_back()
            for button in overlay.buttons:
                button.installEventFilter(self.felt.pointer.echo)
            overlay.cover(self.felt, self.felt.look)
            overlay.show()
            if self.isVisible():
                overlay.setFocus()
            self.felt.commentary.announce(overlay.accessibleName())
        if old or overlay:
            self.changed.emit()
