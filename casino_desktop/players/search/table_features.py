"""The inputs of the value net: the table that a deal leaves, and the unseen cards. Compiled."""

from typing import Final

# How far the round has come. A stage is one deal left, two, or more.
STAGE: Final = 0  # and 2 more
SEATS: Final = 3
LEADER_CAPTURED_LAST: Final = 4
# The unseen cards. A *paired* one has another of its rank among them.
UNSEEN: Final = 5
UNSEEN_POINTS: Final = 6
UNSEEN_SPADES: Final = 7
UNSEEN_PICTURES: Final = 8
UNSEEN_LOW: Final = 9
UNSEEN_SUMS: Final = 10
UNSEEN_BIG_CASINO: Final = 11
UNSEEN_LITTLE_CASINO: Final = 12
PAIRED_NUMERALS: Final = 13
PAIRED_PICTURES: Final = 14
PAIRED_POINTS: Final = 15
PAIRED_SPADES: Final = 16
# The loose cards. A *dead* one has no captor left, and a *shared* one has several.
EMPTY: Final = 17
CARDS: Final = 18
PICTURES: Final = 19
POINTS: Final = 20
SPADE_CARDS: Final = 21
ROOM_TO_BUILD: Final = 22
EXPOSED_NUMERALS: Final = 23
EXPOSED_PICTURES: Final = 24
EXPOSED_POINTS: Final = 25
EXPOSED_SPADES: Final = 26
DEAD_CARDS: Final = 27
DEAD_POINTS: Final = 28
DEAD_SPADES: Final = 29
SHARED_CARDS: Final = 30
SHARED_POINTS: Final = 31
SHARED_SPADES: Final = 32
BUILDABLE: Final = 33
BUILDABLE_POINTS: Final = 34
# The unseen cards that could use them. A *haul* is a capture of several.
ANY_CAPTURE: Final = 35
CAPTORS: Final = 36
CAPTORS_POINTS: Final = 37
CAPTORS_SPADES: Final = 38
PICTURE_CAPTORS: Final = 39
LONE_CAPTORS: Final = 40
HAULS: Final = 41
HAULS_OF_POINTS: Final = 42
BUILDERS: Final = 43
BUILDERS_POINTS: Final = 44
BUILDERS_SPADES: Final = 45
SWEEP: Final = 46
FEATURES: Final = 47
