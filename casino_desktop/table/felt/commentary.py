"""What the table says and plays: the prompt, the calls, announcements and the cues for sounds."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from casino_desktop.engine.cards import Card
from casino_desktop.engine.explain import sum_of
from casino_desktop.engine.moves import PASS
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.view import Step
from casino_desktop.host.snapshot import Arrival
from casino_desktop.kit.sparkle import Sparkle
from casino_desktop.table.banter import Banter, Remark
from casino_desktop.table.cues import cheer_for, sound_for
from casino_desktop.table.felt import calls
from casino_desktop.table.felt.card_layer import Timing
from casino_desktop.table.felt.scene import Scene, holds_focus
from casino_desktop.table.frame import Frame
from casino_desktop.text import prompts, words
from casino_desktop.text.refusals import refusal_sentence, way_out

_LINGER_MS = 300


class Commentary(QObject):
    sounded = Signal(str)
    announced = Signal(str)

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._scene, self._table = scene, scene.table
        self._banter = Banter()
        self._status = ""
        self._narration = ""  # what a computer is doing, for as long as its cards move
        self._message: tuple[str, str] | None = None
        self._timers: list[QTimer] = []
        scene.table.refused.connect(self._on_refused)

    def set_status(self, text: str) -> None:
        self._status = text
        self._show_prompt()

    def say(self, text: str, tone: str = "advice") -> None:
        self._withdraw_offer()
        self._message = text, tone
        self._show_prompt()
        self.announce(text)

    def announce(self, text: str) -> None:
        frame = self._table.frame
        text = words.spoken(text, frame.view.rules if frame else None)
        self.announced.emit(text)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._scene.cloth, text))

    def celebrate(self, text: str) -> None:
        if self._scene.look.settings.tempo:
            Sparkle(self._scene.plan.table, text, self._scene.look, self._scene.cloth)

    def after(self, delay: float, action: Callable[[], None]) -> None:
        """Runs something in time with the cards, unless another frame comes first."""
        if delay < 1:
            action()
            return
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(action)
        timer.start(round(delay))
        self._timers.append(timer)

    def drop_pending(self) -> None:
        while self._timers:
            timer = self._timers.pop()
            timer.stop()
            timer.deleteLater()

    def on_gesture(self) -> None:
        self._withdraw_offer()
        self._message = None
        self._show_prompt()

    def on_frame(self, before: Frame | None, frame: Frame, arrival: Arrival, timing: Timing) -> None:
        view, scene = frame.view, self._scene
        self._narration = ""
        talks = arrival in (Arrival.MOVE, Arrival.DEAL) and not scene.look.settings.hushed
        talks &= frame.imagined is None
        remark = self._banter.remark(frame) if talks else None
        # A line from the player who moved takes the place of a call. Any other waits for the cards.
        own = remark if remark and view.steps and remark.seat == view.steps[-1].seat else None
        if arrival is not Arrival.MOVE:
            scene.panels.hide_bubbles()
        elif before:
            step = view.steps[-1]
            if step.move != PASS:
                self._tell_of(step, frame, timing, narrates=not before.can_move)
            self.after(timing.landing, lambda: self._land(frame, own))
            if before.view.stock_size and not view.stock_size:
                self.announce(self.tr("Last deal."))
                #: The dealer's call at the last deal of a round
                last = self.tr("Last!")
                self.after(timing.settled, lambda: scene.speak(frame.dealer, last))
        if remark and not own:
            self.after(timing.settled, lambda: self._speak(frame, remark))
        if timing.dealing is not None:
            self.after(timing.dealing, lambda: self.sounded.emit("deal"))

    def _tell_of(self, step: Step, frame: Frame, timing: Timing, narrates: bool) -> None:
        names, rules = words.seat_names(frame.seats), frame.view.rules
        self.announce(words.move_sentence(step, names, rules, spoken=True))
        if narrates:
            self._narration = words.move_sentence(step, names, rules)
            self.after(timing.settled + _LINGER_MS * self._scene.look.settings.tempo, self._end_narration)

    def _withdraw_offer(self) -> None:
        scene = self._scene
        if not scene.panels.offer.isHidden():
            if holds_focus(scene.panels.offer):
                scene.focus_hand()
            scene.panels.offer.hide()
            scene.fit_prompt()

    def _end_narration(self) -> None:
        self._narration = ""
        self._show_prompt()

    def _land(self, frame: Frame, remark: Remark | None) -> None:
        step = frame.view.steps[-1]
        if sound := sound_for(frame.view.rules, step):
            self.sounded.emit(sound)
        if remark:
            self._speak(frame, remark)
        elif call := calls.call_for(frame, step, self._scene.look.settings.hushed):
            self._scene.speak(step.seat, call)
        if cheer := cheer_for(frame.view.rules, step):
            self.celebrate(cheer)

    def _speak(self, frame: Frame, remark: Remark) -> None:
        self._scene.speak(remark.seat, remark.text)
        name = words.seat_names(frame.seats)[remark.seat]
        self.announce(prompts.says_template().format(name=name, words=remark.text))

    def _on_refused(self, reason: Reason) -> None:
        frame = self._table.frame
        instead = way_out(frame.view, reason) if frame else ""
        self.say(f"{refusal_sentence(reason)} {instead}".strip(), "alert")

    def _show_prompt(self) -> None:
        table, prompt = self._table, self._scene.panels.prompt
        if self._scene.inline_notice or self._scene.keeps_sheet:
            prompt.hide()
        elif self._message:
            prompt.say(*self._message)
        elif table.frame and table.selection:
            view = table.frame.view
            total = sum_of(view.rules, view.table, table.selection)
            text = prompts.selection_template(bool(total))
            prompt.say(text.format(cards=words.card_signs(table.selection), total=total), "advice")
        elif table.frame and table.offers_call:
            prompt.say(_call_prompt(table.frame))
        elif table.aimed_moves():
            prompt.hide()  # the label says it
        elif table.held is not None:
            prompt.say(self._advice_for(table.held))
        else:
            prompt.say("" if table.question else self._narration or self._status)

    def _advice_for(self, held: Card) -> str:
        table = self._table
        if table.preferences.now.lights != "full":
            text = self.tr("Put {card} on a card to take it or build on it, or on the cloth to lay it down.")
            return text.format(card=words.card_sign(held))
        return prompts.held_prompt(
            held, table.best_target() is not None, not isinstance(table.meant(None), Reason)
        )


def _call_prompt(frame: Frame) -> str:
    """Tells what the Shiya button does, and for whom if several people share the screen."""
    text, name = prompts.call_prompt(frame.view), words.seat_names(frame.seats)[frame.view.turn]
    return f"{words.isolated(name)}: {text}" if frame.sharing else text
