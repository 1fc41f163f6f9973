"""The inputs of the policy's network. A *worth* is points plus a share in the two races. Compiled."""

from typing import Final

# The moment. A stage is one to four cards in the hand, and whether the mover ends the deal.
STAGE: Final = 0  # and 7 more
LAST_DEAL: Final = 8
UNSEEN: Final = 9
PASSED: Final = 10
CARD_STAKE: Final = 11
# What the move does.
CAPTURE: Final = 12
CAPTURED_WORTH: Final = 13
CAPTOR_WORTH: Final = 14
SWEEP: Final = 15
TRAIL: Final = 16
TRAILED_WORTH: Final = 17
TRAILED_RANK_LIKELY: Final = 18
BUILD: Final = 19
PLAYED_PIPS: Final = 20
PLAYS_PICTURE: Final = 21
PLAYED_HAS_TWIN: Final = 22
# The builds that it leaves.
OUR_BUILDS_RISK: Final = 23
OUR_BUILDS_SAFE: Final = 24
OUR_BUILDS_AT_RISK: Final = 25
OUR_BUILDS_RAISABLE: Final = 26
THEIR_BUILDS: Final = 27
THEIR_BUILDS_IN_REACH: Final = 28
# The loose cards that it leaves.
LEFT: Final = 29
EXPOSED: Final = 30
MOST_EXPOSED: Final = 31
EXPOSED_TO_PASSED_RANKS: Final = 32
THEIRS_TO_BUILD_ON: Final = 33
OURS_NEXT: Final = 34
OURS_NEXT_AT_RISK: Final = 35
OURS_TO_BUILD_ON: Final = 36
PICTURES_OURS_NEXT: Final = 37
NUMERALS_LEFT: Final = 38
ANY_CAPTURE_LEFT: Final = 39
THEIR_CAPTORS: Final = 40
THEIR_CAPTORS_POINTS: Final = 41
SWEEP_LEFT: Final = 42
# The hand that it leaves.
CAPTORS_KEPT: Final = 43
CAPTORS_KEPT_WORTH: Final = 44
BUILDERS_KEPT: Final = 45
BUILDERS_KEPT_WORTH: Final = 46
IDLE_KEPT_WORTH: Final = 47
PAIR_KEPT: Final = 48
SUM_KEPT: Final = 49
PICTURES_KEPT: Final = 50
HIGHEST_KEPT: Final = 51
LOWEST_KEPT: Final = 52
SAFEST_TRAIL_KEPT: Final = 53
FEATURES: Final = 54
