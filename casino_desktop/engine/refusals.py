"""Why a move is refused, as data that a window can word in any language."""

from dataclasses import dataclass
from enum import Enum

from casino_desktop.engine.cards import NO_CARDS, Card, Cards


class RefusalCode(Enum):
    """Each rule that a move can break. The value is the English message, which a `Reason` fills in."""

    GAME_OVER = "the game is over"
    ROUND_OVER = "the round is over"
    NOT_IN_HAND = "{card} is not in the hand of the seat to move"
    NOT_ON_TABLE = "not on the table: {cards}"
    SPLITS_BUILD = "no card leaves a build on its own: {cards} go together"
    OWNER_TRAILS = "the owner of a build may not trail"
    MUST_CAPTURE = "{card} can capture, so it may not be trailed"
    LAST_RESORT = "trailing is the last resort, and {card} can capture or build"
    TRAILS_BESIDE_EQUAL = "{card} has its equal on the table, so it may not be trailed"
    LEAVES_EQUALS = "a capture by {card} must include {cards}"
    PICTURE_RANK = "a picture takes only a loose picture of its own rank"
    PICTURE_COUNT = "a picture may not take {value} pictures at once"
    PICTURE_VALUE = "{card} is a picture and has no value"
    BUILD_VALUE = "a build of {value} is taken only by a card of that value"
    NO_SUM = "{cards} cannot be split into groups of {value}"
    NO_SUM_EITHER = "{cards} cannot be split into groups of {low_value}, nor into groups of {value}"
    CLEARS_ALL = "{card} takes groups of {value} or the whole table"
    NO_BUILDS = "these rules have no builds"
    TOO_HIGH = "builds go no higher than {value}"
    RAISES_MULTIPLE = "a multiple build keeps its value of {value}"
    RAISES_OWN = "these rules do not let a player raise their own build"
    RAISES_SEVERAL = "only one build can be raised at a time"
    RAISE_SUM = "the played card alone raises a build, and that makes {value}"
    NO_CARD_FOR_BUILD = "building {value} needs another card of that value in the hand"
    ABANDONS_BUILD = "the owner of a build of {value} must keep a card to take it"
    SECOND_BUILD = "the owner of a build of {value} may not own another"
    OWNER_TRAILS_EARLY = "the owner of a build may not trail until the stock is empty"
    TRAILS_BESIDE_MATCH = "{card} has its match on the table, so it may not be trailed"
    LEAVES_GROUP = "a capture by {card} must leave no group or build of {value}"
    OPPONENT_BUILD = "an opponent has a build of {value}, so no build of {value} can be made or added to"
    JOINS_BUILD = "the table has a build of {value}, which a new one must join"
    CLOSED_PILE = "only an opponent's pile can be stolen from: {cards}"
    STEAL_SKIPS = "cards are stolen from the top of a pile, where {cards} must go first"
    STEAL_NEEDS_BASE = "stealing {cards} needs a build, or a group without a stolen card, in the same move"
    STEAL_ORDER = "{cards} cannot be stolen one group at a time, each from the cards then showing"
    STEAL_SUM = "{cards} cannot be stolen in a sum, unless the capture takes one's own build of {value}"
    RAISES_PARTNER = "a partner's build cannot be raised"
    TAKES_PARTNER = "these rules do not let a player capture their partner's build of {value}"
    TWO_BUILDS = "the owner of two builds must capture one"
    CALL_AWAITED = "the seat to move must first pass or call shiya"
    NO_CALL = "there is no capture to pass or to call shiya on"
    SHIYA_NO_CARD = "calling shiya needs a card of value {value} in the hand"
    SHIYA_BUILDS = "the owner of two builds may not call shiya"
    SHIYA_BUILD_LEFT = "shiya cannot be called while a build of {value} is on the table"


@dataclass(frozen=True, slots=True)
class Reason:
    """The rule that a move breaks, with the cards and values that its message names."""

    why: RefusalCode
    card: Card | None = None
    cards: Cards = NO_CARDS
    value: int = 0
    low_value: int = 0  # for a card that has two

    def __str__(self) -> str:
        text = self.why.value
        return text.format(card=self.card, cards=self.cards, value=self.value, low_value=self.low_value)


class IllegalMove(ValueError):
    """A well-formed move that the rules do not allow here."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
