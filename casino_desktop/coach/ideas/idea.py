"""The ideas that players have words for, and one of them as it applies to a position."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from casino_desktop.coach.score_items import Race
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move


class Idea(StrEnum):
    """What speaks for a move. The values are stored, so they never change."""

    # Taking
    SWEEP = "sweep"
    TAKE_POINTS = "take-points"  # take the point while it is there
    BRING_HOME = "bring-home"  # capture with a card that scores, and so make sure of it
    TAKE_MORE = "take-more"  # more cards, or more spades
    TAKE_FIRST = "take-first"  # of two captures, the one that can be lost
    TAKE_NOW = "take-now"  # a build could be taken or raised
    STEAL = "steal"  # take or raise an opponent's build
    WIN_RACE = "win-race"  # the cards that win most cards or most spades
    # Building
    GATHER = "gather"  # a build brings in more
    DOUBLE_BUILD = "double-build"  # it cannot be raised
    SAFE_BUILD = "safe-build"  # nobody else can hold its card
    # What is left for the others
    KEEP_POINTS = "keep-points"  # keep back a card that scores
    KEEP_SPADE = "keep-spade"
    LEAVE_NO_SWEEP = "leave-no-sweep"
    LEAVE_NO_SUM = "leave-no-sum"  # the other card would make a sum
    LEAVE_NO_BAIT = "leave-no-bait"  # nothing for an opponent's ace or casino to take
    LEAVE_LESS = "leave-less"  # the other move leaves more to be taken
    PICTURE = "picture"  # it makes no sum
    SAFE_CARD = "safe-card"  # nobody can take it, or few
    BUILD_SHOWS = "build-shows"  # a build shows what its owner holds
    KNOWN_HAND = "known-hand"  # an opponent's card lies open, or can be counted out
    HELP_PARTNER = "help-partner"
    # The order of play
    SET_UP = "set-up"  # lay down a card that another of yours will take
    KEEP_TAKER = "keep-taker"  # keep the card that has something to take
    KEEP_PAIR = "keep-pair"  # two cards that match, or that add up to a third
    KEEP_HIGH_CARD = "keep-high-card"  # it has more sums to take
    CAN_WAIT = "can-wait"  # what nobody else can take
    LAST_CARDS = "last-cards"  # an opponent has one card left, or none
    LAST_CAPTURE = "last-capture"
    # Where piles lie open
    STEAL_TOP = "steal-top"  # steal from an opponent's pile
    GUARD_TOP = "guard-top"  # cover a top card, or leave none where it can be stolen
    MAKE_BASE = "make-base"  # put down what a steal needs
    FEED_BUILD = "feed-build"  # keep a build open, to add stolen cards to it
    SHIYA = "shiya"  # call, or pass
    BLANK = "blank"  # a side with no point card scores nothing
    # Where the fewest points win
    AVOID_POINTS = "avoid-points"
    AVOID_CARDS = "avoid-cards"
    AVOID_SWEEP = "avoid-sweep"
    AVOID_LAST_CAPTURE = "avoid-last-capture"
    SHED = "shed"  # part with a dangerous card while it takes nothing
    KEEP_WAY_OUT = "keep-way-out"  # keep a card that need not capture
    # These only say what a move does, and never separate two
    SPARE_CARD = "spare-card"
    ONLY_MOVE = "only-move"


class Motive(Enum):
    """Why a card stays in the hand while another is played, the plainest first."""

    CAPTURE = auto()  # what it could take now will still be there
    POINT = auto()
    SPADE = auto()
    EASIER = auto()  # more cards could take it
    SUMS = auto()  # unlike a picture, it can be part of a sum
    LATER = auto()  # it is higher, or more of its rank are still out
    AS_GOOD = auto()  # a picture just like the one that is played
    SAFE_LATER = auto()  # a picture
    LOW = auto()  # it fits into more sums


@dataclass(frozen=True, slots=True)
class Kept:
    motive: Motive
    cards: Cards


@dataclass(frozen=True, slots=True)
class Reply:
    """A move that a seat could make on the table that another move leaves. Its card may be a guess."""

    seat: int
    move: Move
    is_known: bool = False  # the seat is known to hold this very card


@dataclass(frozen=True, slots=True)
class Claim:
    """What an idea says that the better move gains on."""

    cards: Cards = NO_CARDS
    sweeps: bool = False
    last_capture: bool = False  # with what is left on the table


@dataclass(frozen=True, slots=True)
class Explanation:
    """An idea as it applies to a position."""

    idea: Idea
    cards: Cards = NO_CARDS  # those in sight that the sentence speaks of
    reply: Reply | None = None  # what is feared after the worse move
    claim: Claim = Claim()
    plan: Move | None = None  # the next move that it makes ready, for the mover or else for `seat`
    seat: int | None = None  # the other player that it speaks of, if not the one who replies
    race: Race | None = None
    out: Cards = NO_CARDS  # the unseen cards that it speaks of
    passed: Move | None = None  # the capture that it speaks of, which the move passes up
    kept: tuple[Kept, ...] = ()  # the other cards of the hand that the idea does not account for
