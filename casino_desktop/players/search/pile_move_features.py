"""The inputs of the policy's network where piles are open. Ten in a row are one for each rank. Compiled."""

from typing import Final

# The moment. A stage is whether a stock is left, and whether a call is awaited.
STAGE: Final = 0  # and 2 more
HAND_SIZE: Final = 3
FEW_CARDS: Final = 4
ENDS_DEAL: Final = 5
WE_CAPTURED_LAST: Final = 6
UNSEEN_POINTS: Final = 7
HELD: Final = 8  # and 9 more
UNSEEN: Final = 18  # and 9 more
# What the move does.
PLAYED: Final = 28  # and 9 more
TWINS_KEPT: Final = 38
TWINS_UNSEEN: Final = 39
SHIYA: Final = 40
TRAIL: Final = 41
TRAILED_WORTH: Final = 42
CAPTURE: Final = 43
CAPTURED_WORTH: Final = 44
CAPTOR_WORTH: Final = 45
BUILD: Final = 46
BUILDER_WORTH: Final = 47
STEALS: Final = 48
STOLEN_WORTH: Final = 49
USES_OUR_BUILD: Final = 50
USES_THEIR_BUILD: Final = 51
# Our builds. One is *sure* if no card of its value is unseen, and *passed* if a rival has left it lying.
OUR_BUILDS: Final = 52
OUR_BUILDS_VALUE: Final = 53
OUR_BUILDS_RISK: Final = 54
OUR_BUILDS_SAFE: Final = 55
OUR_BUILDS_AT_RISK: Final = 56
OUR_BUILDS_SURE: Final = 57
OUR_BUILDS_SURE_VALUE: Final = 58
OUR_BUILDS_PASSED: Final = 59
OUR_BUILDS_RAISABLE: Final = 60
OUR_BUILDS_SPARES: Final = 61
OUR_BUILDS_FUEL: Final = 62
OUR_BUILDS_NEXT_STEAL: Final = 63
OUR_BUILDS_PARTNERS: Final = 64
# Their builds.
THEIR_BUILDS: Final = 65
THEIR_BUILDS_VALUE: Final = 66
THEIR_BUILDS_IN_REACH: Final = 67
THEIR_BUILDS_TO_RAISE: Final = 68
THEIR_BUILDS_NEXT_STEAL: Final = 69
THEIR_BUILDS_LATER_STEAL: Final = 70
# The tops of the piles. A *top's worth* counts the cards under it too, less and less.
OUR_TOP_PIPS: Final = 71
OUR_TOP_POINTS: Final = 72
OUR_TOP_WORTH: Final = 73
OUR_TOP_MATCHED: Final = 74
OUR_TOP_WITH_A_BASE: Final = 75
OUR_TOP_IN_SUMS: Final = 76
OUR_TOP_GUARDED: Final = 77
THEIR_TOP_PIPS: Final = 78
THEIR_TOP_POINTS: Final = 79
THEIR_TOP_WORTH: Final = 80
THEIR_TOP_MATCHED: Final = 81
THEIR_TOP_WITH_A_BASE: Final = 82
THEIR_TOP_IN_SUMS: Final = 83
# The loose cards that it leaves.
LEFT: Final = 84
LEFT_CARDS: Final = 85
SUMS_LEFT: Final = 86
EXPOSED: Final = 87
ANY_CAPTURE_LEFT: Final = 88
OURS_NEXT: Final = 89
OURS_WITH_A_BUILD: Final = 90
THEIRS_WITH_A_BUILD: Final = 91
OUR_BASES: Final = 92
THEIR_BASES: Final = 93
# The hand that it leaves. It *rules* a value of which it has more cards than are unseen.
KEPT_WORTH: Final = 94
KEPT_VALUES: Final = 95
HIGHEST_KEPT: Final = 96
PAIRS_KEPT: Final = 97
SOLE_VALUES: Final = 98
HIGHEST_SOLE: Final = 99
RULED_VALUES: Final = 100
HIGHEST_RULED: Final = 101
FEATURES: Final = 102
