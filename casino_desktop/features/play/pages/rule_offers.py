"""House rules at the table: offers the one that would allow a refused move, and announces a new one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.allowing import change_allowing
from casino_desktop.engine.endless import Endless, endless_cause
from casino_desktop.engine.rule_changes import RuleChange, changes_between, with_changes
from casino_desktop.engine.rules import Rules
from casino_desktop.features.play.controllers.game_client import Awaiting, GameClient
from casino_desktop.features.play.steps import cards_played
from casino_desktop.household.pending_rules import add_pending_rule, clear_pending, pending_among
from casino_desktop.household.settings import Settings
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import ALERT, GOLD, Look
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.table.controller import RefusedDrop
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import rule_changes, words
from casino_desktop.text.refusals import refusal_sentence
from casino_desktop.text.rules import endless_sentence

_WIDEST = 820
_LEAST_FOR_WORDS = 0.62  # of the width, or else the buttons go under them
ACCEPT_KEY = Qt.Key.Key_R


class RuleOffer(BandSheet):
    """Shows a refusal with the house rule that would have allowed the move.

    It needs no answer, so it neither takes the focus nor keeps it.
    """

    left = Signal()  # by Tab, for the hand

    def __init__(
        self, heading: str, colour: QColor, text: str, rules: Rules, look: Look, parent: QWidget
    ) -> None:
        super().__init__(look, parent)
        self._heading, self._colour, self._text, self._rules = heading, colour, text, rules
        self.setObjectName("rule-offer")
        self.setAccessibleName(words.spoken(f"{heading} {text}", rules))

    def add_answer(self, name: str, text: str, on_click: Callable[[], object]) -> FeltButton:
        button = self.add_button(text, on_click)
        button.setObjectName(name)
        button.setAccessibleDescription(words.spoken(self._text, self._rules))
        button.installEventFilter(self)
        return button

    def widest(self, look: Look) -> float:
        return _WIDEST * look.unit

    def contents(self, look: Look, width: int) -> QLayout:
        said = stack(Text(self._heading, look, colour=self._colour, bold=True), Text(self._text, look))
        said.setContentsMargins(look.px(8), 0, look.px(4), 0)
        widths = [button.sizeHint().width() for button in self.buttons]
        if len(widths) > 2:
            return stack(said, self.button_rows(self.buttons, width))
        if max(widths, default=0) > width * (1 - _LEAST_FOR_WORDS):
            return stack(said, row(None, *self.buttons, None))
        return row(Grow(said), stack(None, *self.buttons, None))

    def focusNextPrevChild(self, forward: bool) -> bool:
        if self.buttons[-1 if forward else 0].hasFocus():
            self.left.emit()
            return True
        return super().focusNextPrevChild(forward)


class RuleOffers(QObject):
    deal_again_wanted = Signal(object)  # a `Game`

    def __init__(self, client: GameClient, felt: Felt, parent: QWidget) -> None:
        super().__init__(parent)
        self._client, self._felt, self._preferences = client, felt, client.table.preferences
        self._offered: tuple[RuleOffer, RuleChange] | None = None
        client.table.drop_refused.connect(self._on_refused)

    def accept(self) -> None:
        """Adds the rule on offer, if there is one, to the next game."""
        if not (self._offered and self._offered[0] is self._felt.inline_notice):
            return
        before, rules = self._preferences.now, self._client.snapshot.view.rules
        add_pending_rule(self._offered[1], rules, self._preferences)
        new = changes_between(rules, self._preferences.rematch_rules(rules))
        heading, put_back = rule_changes.new_in_next_game(new), self._client.table.put_back
        # The harmless answer comes first, so that clicking on takes nothing back.
        if self._client.can_deal_again:
            sheet = self._sheet(heading, GOLD, self.tr("This game has only just begun."))
            sheet.add_answer("keep-rule", self.tr("Play on"), put_back)
            sheet.add_answer("deal-again", self.tr("Deal again with it"), self._deal_again)
        else:
            sheet = self._sheet(heading, GOLD, self.tr("This game keeps its rules."))
            sheet.add_answer("keep-rule", self.tr("OK"), put_back)
        sheet.add_answer("take-back-rule", self.tr("Leave it out after all"), lambda: self._take_back(before))
        self._felt.set_inline_notice(sheet)
        self._felt.announce(sheet.accessibleName())

    def _deal_again(self) -> None:
        self.deal_again_wanted.emit(self._client.dealt_again())

    def _on_refused(self, drop: RefusedDrop) -> None:
        view = self._client.snapshot.view
        change = change_allowing(view, drop.card, drop.target, drop.selection)
        if change is None or change in self._preferences.declined_rules:
            return
        refusal, text = refusal_sentence(drop.reason), rule_changes.would_allow(change)
        if self._client.snapshot.one_round:
            self._tell(refusal, text, self.tr("This deal’s rules are fixed."))
        elif not self._client.chooses_rules:
            if rule_changes.concerns_a_guest(view.rules, change):
                self._tell(refusal, text, rule_changes.host_decides())
        elif change in self._preferences.now.pending_for(view.rules):
            self._tell(refusal, self.tr("The house rule that you chose will allow it in the next game."))
        else:
            self._offer(refusal, change)

    def _tell(self, refusal: str, *sentences: str) -> None:
        self._felt.set_inline_notice(self._sheet(refusal, ALERT, " ".join(sentences)))
        self._felt.announce(" ".join(sentences))

    def _offer(self, refusal: str, change: RuleChange) -> None:
        rules, players = self._client.snapshot.view.rules, len(self._client.snapshot.seats)
        changed = with_changes(self._preferences.rematch_rules(rules), [change])
        before, after = endless_cause(rules, players), endless_cause(changed, players)
        text = rule_changes.would_allow(change)
        if after is Endless.NOBODY_TAKES and before is not after:  # every other cause is in the points
            text += " " + self.tr("But then nobody has to take a card, so a game may never end.")
        sheet = self._sheet(refusal, ALERT, text)
        sheet.add_answer("use-rule", self.tr("Use it next game (R)"), self.accept)
        sheet.add_answer("decline-rule", self.tr("Don’t offer it again"), partial(self._decline, change))
        self._offered = sheet, change
        self._felt.set_inline_notice(sheet)
        self._felt.announce(" ".join([text, self.tr("Press R to use it in the next game.")]))

    def _sheet(self, heading: str, colour: QColor, text: str) -> RuleOffer:
        sheet = RuleOffer(
            heading, colour, text, self._client.snapshot.view.rules, self._felt.look, self._felt
        )
        sheet.left.connect(self._felt.focus_hand)
        sheet.dismiss = self._client.table.cancel
        return sheet

    def _decline(self, change: RuleChange) -> None:
        self._preferences.declined_rules.add(change)
        self._client.table.put_back()

    def _take_back(self, before: Settings) -> None:
        self._preferences.update(
            rules=before.rules, pending_rules=before.pending_rules, pending_family=before.pending_family
        )
        self._felt.say(self.tr("The next game will not have that rule."))


class RuleNews:
    """What a game says of its rules as it begins: that one is new, or that the game may never end."""

    def __init__(self, client: GameClient) -> None:
        self._client, self._preferences = client, client.table.preferences
        self._rules = client.snapshot.view.rules
        self._changed: list[RuleChange] = []  # since the last game, for a guest, who has no pending rules
        self._has_warned = False
        self.sentence = ""  # what is to be said now

    def follow(self) -> None:
        """Works out `sentence` anew. Call it after each change to the game."""
        self.sentence = ""
        client, snapshot = self._client, self._client.snapshot
        rules, players, played = snapshot.view.rules, len(snapshot.seats), cards_played(snapshot.view.steps)
        if snapshot.one_round:
            return
        if rules != self._rules:
            self._rules, self._changed = rules, changes_between(self._rules, rules)
        is_first_turn = not snapshot.rounds and played < players
        if not is_first_turn:
            self._changed = []
            if client.chooses_rules:
                clear_pending(rules, self._preferences)
        if client.awaiting is not Awaiting.MOVE and (client.here or played):
            return
        new = pending_among(self._preferences.now, rules) if client.chooses_rules else self._changed
        sentences = [rule_changes.new_in_this_game(new)] if new else []
        if is_first_turn or not self._has_warned:
            self._has_warned = True
            sentences.append(endless_sentence(rules, players, with_remedy=False))
        self.sentence = " ".join(filter(None, sentences))

    def of_next_game(self) -> str:
        if not self._client.chooses_rules:
            return ""
        new = changes_between(self._rules, self._preferences.rematch_rules(self._rules))
        return rule_changes.new_in_next_game(new) if new else ""
