"""A game on the table, with the sheets that lie over it between turns and rounds."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.scoring import only_item
from casino_desktop.features.play.controllers.game_client import Awaiting, GameClient
from casino_desktop.features.play.evening import Evening
from casino_desktop.features.play.pages.advice import Advice
from casino_desktop.features.play.pages.card_memory import MemoryPanel
from casino_desktop.features.play.pages.cover import Cover
from casino_desktop.features.play.pages.finale import Finale
from casino_desktop.features.play.pages.rule_offers import ACCEPT_KEY, RuleNews, RuleOffers
from casino_desktop.features.play.pages.score_pad import PadPage, ScorePad
from casino_desktop.features.play.pages.side_parts import Sides, short_name
from casino_desktop.features.play.pages.timed_sheet import TimedSheet
from casino_desktop.features.play.steps import cards_played
from casino_desktop.kit.buttons import CONFIRM_KEYS
from casino_desktop.kit.container import discard
from casino_desktop.kit.full_sheet import FullSheet
from casino_desktop.kit.icon_button import IconButton, hint_icon, home_button, undo_icon
from casino_desktop.kit.keys import latin_key
from casino_desktop.kit.look import Look
from casino_desktop.kit.page import Page
from casino_desktop.kit.strip import Strip
from casino_desktop.players.compiled import is_compiled
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import prompts, words
from casino_desktop.text.story import only_item_sentence

_BEFORE_SCORE_MS = 350
_WHY_KEY = Qt.Key.Key_W


class GamePage(Page):
    new_game_wanted = Signal()
    review_wanted = Signal(int)  # a round's index
    replay_wanted = Signal(int)  # a round's index
    opponent_wanted = Signal(str)  # a level
    deal_again_wanted = Signal(object)  # a new `Game`, in place of this one, which has hardly begun

    has_result = False  # whether `_show_result` follows the count, even where nobody wins a game

    def __init__(
        self, client: GameClient, deal: bool = False, evening: Callable[[], Evening] = Evening
    ) -> None:
        """With `deal`, a game that has not yet been on the table starts with the cards being dealt."""
        super().__init__()
        self.client, self.table = client, client.table
        self.felt = Felt(self.table, self)
        self.overlay: FullSheet | Cover | None = None
        self.strip: Strip | None = None
        self.advice = Advice(client.adviser, self.felt, self)
        self.memory = MemoryPanel(self.table, self.felt.look, self, not client.looks_on, self._people_sharing)
        self._offers, self._rule_news = RuleOffers(client, self.felt, self), RuleNews(client)
        self._offers.deal_again_wanted.connect(self.deal_again_wanted)
        self._deal, self._evening = deal, evening
        self._begun = False
        self._seen_revision: int | None = None  # its count and its finale are not played out again
        self._score_timer = QTimer(self, singleShot=True)
        self._score_timer.timeout.connect(self._count_round)
        look = self.felt.look
        self._undo = IconButton(self.tr("Undo"), undo_icon(), look, self.felt, client.undo)
        self._hint = IconButton(self.tr("Hint"), hint_icon(), look, self.felt, client.adviser.hint)
        home = home_button(look, self.felt, self.home_wanted.emit)
        self.felt.set_corner_buttons(home, self._undo, self._hint)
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
        elif isinstance(self.overlay, TimedSheet):
            self._seen_revision = self.client.snapshot.revision
            self.overlay.skip()

    def show_score_pad(self) -> None:
        """Shows the scores of the finished rounds. In the middle of a round, the game waits meanwhile."""
        rounds = self.client.snapshot.rounds
        if self.overlay is None and self.client.awaiting is not Awaiting.READY and rounds:
            pad = self._pad(len(rounds) - 1)
            pad.turn_to(PadPage.ROUNDS)
            pad.dismiss = lambda: self._lay_over(None)
            pad.add_button(self.tr("Back to the game"), pad.dismiss, primary=True)
            self._lay_over(pad)
            self.client.set_paused(True)
        elif isinstance(self.overlay, TimedSheet) and self.client.awaiting is Awaiting.READY:
            self.overlay.skip()
            self._lay_over(pad := self._closing_pad())
            if not self.client.snapshot.one_round:
                pad.turn_to(PadPage.ROUNDS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A click on the table takes the focus from the cover, which must still answer the keys.
        if isinstance(self.overlay, Cover) and event.key() in CONFIRM_KEYS and not event.isAutoRepeat():
            self.client.proceed()
        elif latin_key(event) == ACCEPT_KEY and event.modifiers() == Qt.KeyboardModifier.NoModifier:
            self._offers.accept()
        elif latin_key(event) == _WHY_KEY and event.modifiers() == Qt.KeyboardModifier.NoModifier:
            self.advice.ask_why()
        else:
            super().keyPressEvent(event)

    def _begin(self) -> None:
        self._arrange()
        self.client.set_paused(False)
        if self.table.frame:
            self._seen_revision = self.client.snapshot.revision
            self._follow()
            return
        self.client.begin(self._deal)
        seats = self.client.snapshot.seats
        names = words.seat_names(seats)
        experts = [name for seat, name in zip(seats, names, strict=True) if seat.level == "expert"]
        if experts and not is_compiled():
            text = self.tr("This copy of Casino is not compiled, so {name} thinks less deeply than usual.")
            self.felt.say(f"{text.format(name=experts[0])} {self._rule_news.sentence}".strip())

    def _arrange(self) -> None:
        look, top = Look.for_size(self.table.preferences.now, self.width(), self.height()), 0
        if self.strip:
            self.strip.place(self.width(), look)
            top = self.strip.height()
        band = self.memory.wanted_height(look)
        self.memory.place(QRectF(0, top, self.width(), band), look)
        self.felt.setGeometry(0, top + band, self.width(), self.height() - top - band)
        look = self.felt.refresh_look()
        if isinstance(self.overlay, FullSheet):
            self.overlay.cover(self.felt, look)

    def _enable_corners(self) -> None:
        self._undo.setEnabled(self.client.can_undo)
        self._hint.setEnabled(self.can_hint)
        self._hint.setVisible(self.table.preferences.now.hints and self.client.allows_hints)
        self._undo.setVisible(not self.client.looks_on)

    def _follow(self) -> None:
        client, felt = self.client, self.felt
        self._score_timer.stop()
        covered = client.awaiting is Awaiting.UNCOVERING
        if covered or client.awaiting is Awaiting.READY or not self._keeps_overlay():
            self._lay_over(Cover(client.snapshot, client.proceed, felt.look, felt) if covered else None)
        if client.awaiting is Awaiting.READY:
            self._score_timer.start(felt.showing_ms() + round(_BEFORE_SCORE_MS * felt.look.settings.tempo))
        felt.set_status(self._status())
        self._rule_news.follow()
        if news := self._rule_news.sentence:
            felt.say(f"{self._whose_turn()} {news}" if client.here else news)
        elif client.awaiting is Awaiting.MOVE:
            felt.announce(f"{self._whose_turn()} {self._only_item_note()}".strip())
        elif client.offers_call:
            felt.announce(prompts.call_prompt(client.snapshot.view))
        self.changed.emit()

    def _status(self) -> str:
        """Returns the line above the hand: whose turn it is, and what is expected."""
        snapshot, awaiting, view = self.client.snapshot, self.client.awaiting, self.client.snapshot.view
        if awaiting is Awaiting.COMPUTER:
            return prompts.playing_sentence(self._name(view.turn))
        if awaiting is Awaiting.CLICK:
            text = self.tr("Click the table, or press Enter, to let {name} play.")
            return text.format(name=self._name(view.turn))
        if awaiting is Awaiting.READY and view.table.cards and view.takes_leftovers is not None:
            return prompts.leftovers_sentence(self._name(view.takes_leftovers))
        if awaiting is not Awaiting.MOVE:
            return ""
        if note := self._only_item_note():
            return f"{self._whose_turn()} {note}"
        if not snapshot.rounds and cards_played(view.steps) < 2 * len(snapshot.seats):
            return " ".join([self._whose_turn(), self.tr("Drag a card from your hand to the table.")])
        return f"{self._whose_turn()} {prompts.last_deal_reminder(view, snapshot.round_index)}".strip()

    def _only_item_note(self) -> str:
        """In a round's first turn, tells of one side that can score only one item, the viewer's first."""
        snapshot, view = self.client.snapshot, self.client.snapshot.view
        if cards_played(view.steps) >= len(snapshot.seats):
            return ""
        for side in view.side(view.seat), *range(len(view.piles)):
            if item := only_item(view, side):
                return only_item_sentence(Sides(snapshot).short_name(side, self.felt.look), item, view.rules)
        return ""

    def _whose_turn(self) -> str:
        if self.client.snapshot.plays_open and len(self.client.here) > 1:
            return self.tr("Your turn, {name}.").format(name=self._name(self.client.snapshot.view.turn))
        return self.tr("Your turn.")

    def _people_sharing(self) -> list[str]:
        seats = self.client.snapshot.seats
        return [seats[seat].person for seat in self.client.sharing]

    def _name(self, seat: int) -> str:
        return short_name(words.seat_names(self.client.snapshot.seats)[seat], self.felt.look)

    def _keeps_overlay(self) -> bool:
        """Whether the sheet over the table stays there when the game moves on beneath it."""
        return False

    def _own_seats(self) -> list[int] | None:
        """The seats whose win the finale cheers, or None for those of all the people."""
        return None

    def _on_nudge(self) -> None:
        if self.client.awaiting in (Awaiting.CLICK, Awaiting.HANDOVER):
            self.client.proceed()

    def _pad(self, round_index: int) -> ScorePad:
        snapshot = self.client.snapshot
        pad = ScorePad(snapshot, round_index, self.felt.look, self)
        has_moves = bool(snapshot.rounds[round_index].end.steps)
        if has_moves and self.client.host.can_look_back and not snapshot.one_round:
            two = len(snapshot.seats) == 2
            text = self.tr("Replay from the other seat") if two else self.tr("Replay from the next seat")
            pad.add_button(text, lambda: self.replay_wanted.emit(round_index))
            if snapshot.winner is None:  # a won game's review is on its finale
                pad.add_button(self.tr("Review"), lambda: self.review_wanted.emit(round_index))
        return pad

    @property
    def _is_unseen(self) -> bool:
        return self.client.snapshot.revision != self._seen_revision

    def _count_round(self) -> None:
        pad, has_result = self._closing_pad(), self.has_result or self.client.snapshot.winner is not None
        if self._is_unseen:
            pad.count_out(lingers=has_result)
        self._lay_over(pad)
        if has_result and pad.is_playing:
            pad.finished.connect(self._show_result)
        elif has_result:
            self._show_result()

    def _closing_pad(self) -> ScorePad:
        snapshot = self.client.snapshot
        pad = self._pad(snapshot.round_index)
        if self.has_result or snapshot.winner is not None:
            pad.add_button(self.tr("Show the result"), self._show_result, primary=True)
        elif snapshot.one_round:
            pad.add_button(self.tr("Done"), self.closed.emit, primary=True)
        else:
            pad.add_button(self.tr("Next round"), self.client.proceed, primary=True)
        return pad

    def _show_result(self) -> None:
        snapshot, evening = self.client.snapshot, self._evening()
        news = self._rule_news.of_next_game()
        finale = Finale(snapshot, evening, self.felt.look, self, self._own_seats(), news)
        finale.add_button(self.tr("Show the count"), lambda: self._lay_over(self._closing_pad()))
        if self.client.host.can_look_back and snapshot.rounds[-1].end.steps:
            finale.add_button(self.tr("Review"), lambda: self.review_wanted.emit(snapshot.round_index))
        finale.add_button(self.tr("New game…"), self.new_game_wanted.emit)
        if (level := evening.suggested) and not finale.is_mid_series:
            text = self.tr("Try {name} ({level})")
            text = text.format(name=words.opponent_name(level), level=words.level_name(level))
            finale.add_button(text, lambda: self.opponent_wanted.emit(level))
        again = self.tr("Next game") if finale.is_mid_series else self.tr("Rematch")
        finale.add_button(again, self.client.rematch, primary=True)
        self._lay_over(finale)
        if self._is_unseen:
            self._seen_revision = snapshot.revision
            finale.celebrate()

    def _lay_over(self, overlay: FullSheet | Cover | None) -> None:
        old, self.overlay = self.overlay, overlay
        if old:
            self._take_away(old)
        if overlay:
            self.table.put_back()
            self.felt.ignore_repeated_clicks(overlay.buttons)
            if isinstance(overlay, Cover):
                self.felt.ask(overlay, makes_room=False)
            else:
                self._cover_table(overlay)
            self._focus_on(overlay)
            self.felt.announce(overlay.accessibleName())
        if old or overlay:
            self.changed.emit()

    def _focus_on(self, widget: QWidget | None) -> None:
        """Gives the focus to a widget, or to the hand for None."""
        if self.isVisible():
            widget.setFocus() if widget else self.felt.focus_hand()

    def _cover_table(self, sheet: FullSheet) -> None:
        sheet.home_wanted.connect(self.home_wanted)
        if isinstance(sheet, TimedSheet):
            sheet.sounded.connect(self.sounded)
            sheet.said.connect(self.felt.announce)
        sheet.cover(self.felt, self.felt.look)
        sheet.show()

    def _take_away(self, old: FullSheet | Cover) -> None:
        if isinstance(old, Cover):
            self.felt.ask(None)
        elif old.dismiss:
            self.client.set_paused(False)
        self._focus_on(None)
        discard(old)
