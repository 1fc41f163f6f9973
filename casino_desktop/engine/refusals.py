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
