"""Helps a family to find its rules: says which house rule would allow a move, and offers it."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.allowing import change_allowing
from casino_desktop.engine.endless import Endless, why_endless
from casino_desktop.engine.rule_changes import RuleChange, changes_between, with_changes
from casino_desktop.features.play.controllers.game_client import GameClient
from casino_desktop.features.play.pages.rule_offer import RuleOffer
from casino_desktop.household.pending_rules import wish_for
from casino_desktop.household.settings import Settings
from casino_desktop.kit.look import ALERT, GOLD
from casino_desktop.table.controller import RefusedDrop
from casino_desktop.table.felt.felt import Felt
from casino_desktop.text import rule_changes
from casino_desktop.text.refusals import refusal_sentence

ACCEPT_KEY = Qt.Key.Key_R


class RuleOffers(QObject):
    def __init__(self, client: GameClient, felt: Felt, parent: QWidget) -> None:
        super().__init__(parent)
        self._client, self._felt, self._preferences = client, felt, client.table.preferences
        self._offered: tuple[RuleOffer, RuleChange] | None = None
        client.table.drop_refused.connect(self._on_refused)

    def accept(self) -> None:
        """The rule on offer, if there is one."""
        if not (self._offered and self._offered[0] is self._felt.aside):
            return
        before, rules = self._preferences.now, self._client.snapshot.view.rules
        wish_for(self._offered[1], rules, self._preferences)
        heading = rule_changes.new_in_next_game(
            changes_between(rules, self._preferences.rematch_rules(rules))
        )
        text = self.tr("This game keeps its rules.")
        sheet = self._sheet(heading, GOLD, text)
        # It lies where the button just pressed did, so that clicking on takes nothing back.
        sheet.add_answer("keep-rule", self.tr("OK"), self._client.table.put_back)
        sheet.add_answer(
            "take-back-rule", self.tr("Leave it out after all"), partial(self._take_back, before)
        )
        self._felt.set_aside(sheet)
        self._felt.announce(sheet.accessibleName())

    def _on_refused(self, drop: RefusedDrop) -> None:
        view, wishes = self._client.snapshot.view, self._preferences.now.wishes
        change = change_allowing(view, drop.card, drop.target, self._client.table.selection)
        if change is None or change in self._preferences.declined_rules:
            return
        refusal, text = refusal_sentence(drop.reason), rule_changes.would_allow(change)
        if self._client.snapshot.one_round:
            self._tell(refusal, text, self.tr("This deal’s rules are fixed."))
        elif not self._client.chooses_rules:
            self._tell(refusal, text, rule_changes.host_decides())
        elif change in wishes:
            self._tell(refusal, self.tr("The house rule that you chose will allow it in the next game."))
        else:
            self._offer(refusal, change)

    def _tell(self, refusal: str, *sentences: str) -> None:
        self._felt.set_aside(self._sheet(refusal, ALERT, " ".join(sentences)))
        self._felt.announce(" ".join(sentences))

    def _offer(self, refusal: str, change: RuleChange) -> None:
        snapshot, text = self._client.snapshot, rule_changes.would_allow(change)
        changed = with_changes(snapshot.view.rules, [*self._preferences.now.wishes, change])
        before, after = (why_endless(rules, len(snapshot.seats)) for rules in (snapshot.view.rules, changed))
        if after is Endless.NOBODY_TAKES and before is not after:  # every other cause is in the points
            text += " " + self.tr("But then nobody has to take a card, so a game may never end.")
        sheet = self._sheet(refusal, ALERT, text)
        sheet.add_answer("use-rule", self.tr("Use it next game (R)"), self.accept)
        sheet.add_answer("decline-rule", self.tr("Don’t offer it again"), partial(self._decline, change))
        self._offered = sheet, change
        self._felt.set_aside(sheet)
        self._felt.announce(" ".join([text, self.tr("Press R to use it in the next game.")]))

    def _sheet(self, heading: str, colour: QColor, text: str) -> RuleOffer:
        sheet = RuleOffer(heading, colour, text, self._felt.look, self._felt)
        sheet.left.connect(self._felt.focus_hand)
        sheet.dismissed.connect(self._client.table.cancel)
        return sheet

    def _decline(self, change: RuleChange) -> None:
        self._preferences.declined_rules.add(change)
        self._client.table.put_back()

    def _take_back(self, before: Settings) -> None:
        self._preferences.update(rules=before.rules, wishes=before.wishes)
        self._felt.say(self.tr("The next game will not have that rule."))
