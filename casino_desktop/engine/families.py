"""The two families of Casino: the pack, the deal and the piles, which no house rule changes."""

from dataclasses import dataclass

from casino_desktop.engine.bits import ACE_TO_TEN, ALL, BIG_CASINO
from casino_desktop.engine.cards import NO_CARDS, Cards


@dataclass(frozen=True)
class Family:
    name: str
    pack: Cards
    parcel: int  # how many cards the dealer gives at a time
    table_cards: int  # how many the table gets in a round's first deal
    usual_hand: int
    open_piles: bool = False  # piles lie face up and can be stolen from, and builds of one value merge
    to_the_right: bool = False  # this changes only where the seats are drawn
    one_round: bool = False
    tie_card: Cards = NO_CARDS  # its holder wins a tie among three or four sides


CLASSIC = Family("classic", Cards(ALL), parcel=2, table_cards=4, usual_hand=4)
AFRICAN = Family(
    "african",
    Cards(ACE_TO_TEN),
    parcel=1,
    table_cards=0,
    usual_hand=10,
    open_piles=True,
    to_the_right=True,
    one_round=True,
    tie_card=Cards(BIG_CASINO),
)
FAMILIES = {family.name: family for family in (CLASSIC, AFRICAN)}
