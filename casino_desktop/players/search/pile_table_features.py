"""The inputs of the value net where piles are open, which sees every hand. Compiled."""

from typing import Final

# How far the round has come. A stage is the first of two deals, the pause between them, or the last deal.
STAGE: Final = 0  # and 2 more
CARDS_HELD: Final = 3
FEW_CARDS: Final = 4
LEADER_PLAYS_LAST: Final = 5
LEADER_CAPTURED_LAST: Final = 6
STOCK_POINTS: Final = 7
STOCK_SPADES: Final = 8
# For each rank: whether the leader's side and the others hold none, one or more, but for none at all.
CONTEST: Final = 9  # and 79 more
# For each rank: the loose cards, and the stock in the pause.
LOOSE: Final = 89  # and 9 more
STOCK: Final = 99  # and 9 more
LOOSE_POINTS: Final = 109
LOOSE_SPADES: Final = 110
# The rest come twice: for the leader's side, and then `THEIRS` further on for the other sides together.
# The hands. A side *rules* a value of which it holds more cards, and it is *sole* if nobody else holds it.
HAND_POINTS: Final = 111
HAND_POINTS_RULED: Final = 112
HAND_SPADES: Final = 113
SOLE_VALUES: Final = 114
HIGHEST_SOLE: Final = 115
HIGHEST_RULED: Final = 116
HIGHEST_HELD: Final = 117
# The loose cards that a side could take, or gather into a build of a sole value.
TAKEABLE_CARDS: Final = 118
TAKEABLE_POINTS: Final = 119
TAKEABLE_SPADES: Final = 120
SOLE_BASE: Final = 121
# The builds. One is *open* if another side holds its value.
SAFE_BUILD: Final = 122
SAFE_VALUE: Final = 123
SAFE_CARDS: Final = 124
SAFE_POINTS: Final = 125
SAFE_SPADES: Final = 126
OPEN_BUILD: Final = 127
OPEN_CARDS: Final = 128
OPEN_POINTS: Final = 129
OPEN_SPADES: Final = 130
RAISABLE: Final = 131
SPARES: Final = 132
FUEL: Final = 133
FUEL_POINTS: Final = 134
# The piles. *Near* counts a card the less the deeper it lies, and *prey* is what could be stolen at once.
PILE_CARDS: Final = 135
PILE_POINTS: Final = 136
BLANK: Final = 137
TOP_PIPS: Final = 138
TOP_POINTS: Final = 139
NEAR_CARDS: Final = 140
NEAR_POINTS: Final = 141
NEAR_SPADES: Final = 142
NEAR_POINTS_BELOW_A_SOLE: Final = 143
PREY_CARDS: Final = 144
PREY_POINTS: Final = 145
PREY_SPADES: Final = 146
PREY_NEAR_POINTS: Final = 147
THEIRS: Final = 37
FEATURES: Final = 185
