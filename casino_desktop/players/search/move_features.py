"""The inputs of the policy's network. A *worth* is points plus a share in the two races. Compiled."""

from typing import Final

# How far the round has come. A stage is one to four cards in the hand, and whether the mover ends the deal.
STAGE: Final = 0  # and 7 more
LAST_DEAL: Final = 8
LAST_DEAL_NEXT: Final = 9
WE_CAPTURED_LAST: Final = 10
RIVALS_HIDDEN_CARDS: Final = 11
RIVAL_TRAILED_POINTS: Final = 12
UNSEEN: Final = 13
UNSEEN_POINTS: Final = 14
UNSEEN_PICTURES: Final = 15
PASSED: Final = 16
CARD_STAKE: Final = 17
SPADE_STAKE: Final = 18
# What the move does.
CAPTURE: Final = 19
CAPTURED_CARDS: Final = 20
CAPTURED_WORTH: Final = 21
CAPTOR_WORTH: Final = 22
SWEEP: Final = 23
TRAIL: Final = 24
TRAILED_WORTH: Final = 25
TRAILED_RANK_LIKELY: Final = 26
BUILD: Final = 27
USES_OUR_BUILD: Final = 28
USES_THEIR_BUILD: Final = 29
PLAYED_PIPS: Final = 30
PLAYS_PICTURE: Final = 31
PLAYED_HAS_TWIN: Final = 32
PLAYED_RANK_GONE: Final = 33
# The builds that it leaves.
OUR_BUILDS: Final = 34
OUR_BUILDS_RISK: Final = 35
OUR_BUILDS_SAFE: Final = 36
OUR_BUILDS_AT_RISK: Final = 37
OUR_BUILDS_RAISABLE: Final = 38
OUR_BUILDS_CAPTOR: Final = 39
THEIR_BUILDS: Final = 40
THEIR_BUILDS_IN_REACH: Final = 41
THEIR_BUILDS_TO_RAISE: Final = 42
# The loose cards that it leaves.
LEFT: Final = 43
EXPOSED: Final = 44
MOST_EXPOSED: Final = 45
EXPOSED_TO_PASSED_RANKS: Final = 46
THEIRS_TO_BUILD_ON: Final = 47
OURS_NEXT: Final = 48
OURS_NEXT_AT_RISK: Final = 49
OURS_WITH_A_BUILD: Final = 50
OURS_TO_BUILD_ON: Final = 51
PICTURES_OURS_NEXT: Final = 52
NUMERALS_LEFT: Final = 53
PICTURES_LEFT: Final = 54
PICTURES_EXPOSED: Final = 55
DEAD_LEFT: Final = 56
SUMS_LEFT: Final = 57
# What the other hands could do with them.
ANY_CAPTURE_LEFT: Final = 58
BIG_CAPTURE_LEFT: Final = 59
THEIR_CAPTORS: Final = 60
THEIR_CAPTORS_POINTS: Final = 61
THEIR_BUILDS_NEXT: Final = 62
THEIR_SAFE_BUILDS_NEXT: Final = 63
THEIR_BUILDERS_POINTS: Final = 64
SWEEP_LEFT: Final = 65
SWEEP_OURS_NEXT: Final = 66
# The hand that it leaves.
CAPTORS_KEPT: Final = 67
CAPTORS_KEPT_WORTH: Final = 68
BUILDERS_KEPT: Final = 69
BUILDERS_KEPT_WORTH: Final = 70
IDLE_KEPT: Final = 71
IDLE_KEPT_WORTH: Final = 72
PAIR_KEPT: Final = 73
SUM_KEPT: Final = 74
PICTURES_KEPT: Final = 75
HIGHEST_KEPT: Final = 76
LOWEST_KEPT: Final = 77
SAFEST_TRAIL_KEPT: Final = 78
# What that hand could do next. A *catch* is an unseen card that it could use, if somebody trailed it.
BEST_CAPTURE_NEXT: Final = 79
SAFE_CAPTURES_NEXT: Final = 80
BEST_BUILD_NEXT: Final = 81
SAFEST_BUILD_NEXT: Final = 82
BEST_BUILD_LATER: Final = 83
TO_ADD_TO_OUR_BUILD: Final = 84
TRAILS_RISK: Final = 85
CHEAPEST_TRAIL: Final = 86
DEAREST_TRAIL: Final = 87
CATCHES: Final = 88
CATCHES_POINTS: Final = 89
CATCHES_TO_BUILD_ON: Final = 90
CATCHES_TO_BUILD_ON_POINTS: Final = 91
CATCHING_POINTS: Final = 92
FEATURES: Final = 93
