"""What the sentences on all ideas share: the players' names, the other move, and the feared reply."""

from collections.abc import Sequence
from functools import cached_property

from casino_desktop.coach.ideas.aftermath import Aftermath
from casino_desktop.coach.ideas.hands import OtherHands
from casino_desktop.coach.odds import table_after
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.score_items import point_kinds
from casino_desktop.coach.words.cards import CardWords
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.grouping import groups_of, is_clearing
from casino_desktop.engine.moves import PASS, Move
from casino_desktop.engine.view import View
from casino_desktop.engine.ways import table_value
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate

MOST_WORDS = 20


def is_brief(text: str) -> bool:
    """Whether a reason has few enough words, in at most two sentences."""
    return len(text.split()) <= MOST_WORDS and text.count(". ") < 2


def brief(fuller: str, shorter: str) -> str:
    return fuller if is_brief(fuller) else shorter


class Telling(CardWords):
    """A comparison to be put in words. A warning follows the worse move, and so calls it just "then"."""

    def __init__(self, view: View, comparison: MoveComparison, names: Sequence[str], *, warns: bool) -> None:
        super().__init__(view.rules)
        self.view, self.comparison, self._names, self._warns = view, comparison, names, warns
        self.better, self.explanation = (
            comparison.better,
            comparison.explanation if warns else comparison.reason,
        )
        self.cards, self.reply = self.explanation.cards, self.explanation.reply
        self.hands = OtherHands(view, comparison.open_hands)

    @cached_property
    def after(self) -> Aftermath:
        """What the better move leaves."""
        return Aftermath(self.view, self.better, self.hands)

    @property
    def worse(self) -> Move:
        assert self.comparison.worse is not None
        return self.comparison.worse

    @property
    def plan(self) -> Move:
        assert self.explanation.plan is not None
        return self.explanation.plan

    @property
    def card(self) -> Card:
        """The one card that the idea is about."""
        return next(iter(self.cards))

    def your_other_card(self, card: Card) -> str:
        """Names a card of the hand: by its sign, if "your nine" could be the card that is played."""
        is_twin = not self.better.is_call and card.rank == self.better.card.rank
        return self.the_card(card) if is_twin else self.your_card(card)

    def holder(self, value: int) -> Card:
        """A card that takes a build of this value, and an ordinary one if there is any."""
        return next(iter(Cards(self.view.rules.core.holders(value))))

    def say(self, text: str, **values: object) -> str:
        """Fills in a sentence. `{name}` is the player that it speaks of, and `{rivals}` all opponents."""
        seat = self.reply.seat if self.explanation.seat is None and self.reply else self.explanation.seat
        if seat is not None:
            values.setdefault("name", words.isolated(self.name_of(seat)))
        if "{sweep}" in text:
            values["sweep"] = words.sweep_name(self.view.rules)
        if "{then}" in text:
            #: Begins a sentence: "Then Otter could take…"
            values["then"] = translate("Reasons", "Then") if self._warns else self._if_you()
        said = text.format(rivals=words.joined(map(self.name_of, self.hands.rivals)), **values)
        return said if text.startswith(("{name}", "{rivals}")) else said[0].upper() + said[1:]

    def left_by(self, move: Move, cards: Cards) -> str:
        """Names cards on the table that a move leaves. The card that it lays down is "it"."""
        return self.on_table(table_after(self.view, move), cards, self.view.seat, move.card)

    def taker(self) -> str:
        """The card of the feared reply, as exactly as the player can know it."""
        assert self.reply is not None
        move = self.reply.move
        is_special = is_clearing(self.view.rules.core, table_after(self.view, self.worse), move)
        is_special |= Cards.of([move.card]) in point_kinds(self.view)
        return self.the_card(move.card) if self.reply.is_known or is_special else self.a_card(move.card)

    def threat(self) -> str:
        """Tells of the feared reply."""
        assert self.reply is not None
        cards, name = self.left_by(self.worse, self.reply.move.used), self.name_of(self.reply.seat)
        if self.reply.move.is_build:
            text = translate("Reasons", "{then} {name} could raise {cards}.")
        elif self.reply.is_known:
            text = translate("Reasons", "{then} {name} can take {cards} with {taker}.")
        else:
            text = translate("Reasons", "{then} {name} could take {cards} with {taker}.")
        return self.say(text, name=words.isolated(name), cards=cards, taker=self.taker())

    def before_threat(self, lead: str) -> str:
        """A sentence with the feared reply after it, or the reply alone if both are too long."""
        return brief(f"{lead} {self.threat()}", self.threat())

    def feared_sum(self) -> tuple[int, Cards]:
        """The sum that the worse move's card makes in the feared reply, and the other cards in it."""
        assert self.reply is not None
        groups = groups_of(self.view.rules.core, table_after(self.view, self.worse), self.reply.move)
        cards = Cards.of(
            card for group in groups if self.worse.cards in group for part in group for card in part
        )
        return sum(map(table_value, cards)), cards - self.worse.cards

    def name_of(self, seat: int) -> str:
        # The review puts the player in another's place, where "You" would be the opponent.
        is_you = self._names[seat] == translate("Words", "You")
        return translate("Words", "Player {number}").format(number=seat + 1) if is_you else self._names[seat]

    def _if_you(self) -> str:
        """Begins a sentence with "If you…", naming as much of the worse move as tells it from the better."""
        better, worse = self.better, self.worse
        cards = worse.used
        if worse.is_call:
            return (
                translate("Reasons", "If you pass,")
                if worse == PASS
                else translate("Reasons", "If you call shiya,")
            )
        if worse.is_trail:
            text = translate("Reasons", "If you lay down {card},")
        elif worse.is_build and worse.value != better.value:
            text = translate("Reasons", "If you build {value},")
        elif (
            worse.value == better.value
            and worse.card != better.card
            and (worse.value or cards <= better.used or (better.is_capture and better.used <= cards))
        ):
            text = translate("Reasons", "If you use {card},")
        elif worse.is_build:
            text = translate("Reasons", "If you build on {cards},")
        elif better.is_capture and better.used <= cards:
            text, cards = translate("Reasons", "If you also take {cards},"), cards - better.used
        elif better.is_capture and cards <= better.used:
            text = translate("Reasons", "If you take only {cards},")
        else:
            text = translate("Reasons", "If you take {cards},")
        named = self.on_table(self.view.table, cards, self.view.seat)
        return text.format(card=self.the_card(worse.card), cards=named, value=worse.value)
