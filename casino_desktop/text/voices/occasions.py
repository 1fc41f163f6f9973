"""The occasions on which a character speaks. A line may claim only what its occasion makes true."""

from enum import Enum, auto


class Occasion(Enum):
    GREETING = auto()
    # Where the most points win. A sweep or big casino is an occasion only where it scores.
    STOLE = auto()  # a rival's build
    ROBBED = auto()  # of its own build, by a rival
    SWEPT = auto()
    SAW_SWEEP = auto()  # a rival's
    TOOK_BIG_CASINO = auto()
    SAW_BIG_CASINO = auto()  # go to a rival
    PARTNER_DID_WELL = auto()  # by a steal, a sweep or big casino
    # Where the fewest win.
    BURDENED = auto()  # with a sweep or big casino
    # As a round is dealt.
    CLOSE = auto()  # the two best sides are nearly level, late in the game
    # Parting words.
    WON = auto()
    WON_NARROWLY = auto()
    LOST = auto()
    LOST_NARROWLY = auto()
    THANKS = auto()  # after a side game, which has no winner
