"""What scores. The tally, the table, the count, How to play and the coach all read this one list."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from casino_desktop.engine import bits
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.families import FAMILIES
from casino_desktop.engine.options import OWN_OPTION, point_cards


class ItemKind(Enum):
    EACH = auto()  # each of the cards scores
    MAJORITY = auto()  # having most of them
    THRESHOLD = auto()  # having `needed` of them or more
    LAST_CAPTURE = auto()
    SWEEP = auto()
    BLANK = auto()  # never an item: the line of a score that hands a blank side's points over

    @property
    def is_race(self) -> bool:
        """Whether it goes by how many cards a side has, so that the counts matter as well as the points."""
        return self in (ItemKind.MAJORITY, ItemKind.THRESHOLD)


@dataclass(frozen=True)
class ScoreItem:
    name: str  # the option that sets its worth, if one does; for a chosen point card, the card's text
    kind: ItemKind
    cards: Cards
    worth: int
    needed: int = 0

    @property
    def is_race(self) -> bool:
        return self.kind.is_race

    @property
    def most(self) -> int:
        """The most points that it gives out in a round. Sweeps have no such limit, and count as 0."""
        if self.kind in (ItemKind.EACH, ItemKind.THRESHOLD):
            return self.worth * (len(self.cards) // (self.needed or 1))
        return 0 if self.kind is ItemKind.SWEEP else self.worth


def score_items(options: Mapping[str, str]) -> tuple[ScoreItem, ...]:
    """Lists the items that are worth something to two sides under these options, in counting order."""
    pack = FAMILIES[options["family"]].pack
    spades = pack & Cards(bits.SPADES)

    def item(name: str, kind: ItemKind, cards: Cards) -> ScoreItem:
        return ScoreItem(name, kind, cards, int(options[name]))

    chosen = point_cards(options["point-cards"]).items()
    sweep = 0 if options["sweeps"] == "off" else int(options["sweep-points"])
    items = (
        item("most-cards", ItemKind.MAJORITY, pack),
        ScoreItem("five-spades", ItemKind.THRESHOLD, spades, 1, needed=5)
        if options["spades"] == "five"
        else item("most-spades", ItemKind.MAJORITY, spades),
        item("big-casino", ItemKind.EACH, OWN_OPTION["big-casino"]),
        item("little-casino", ItemKind.EACH, OWN_OPTION["little-casino"]),
        item("ace", ItemKind.EACH, Cards(bits.ACES)),
        item("each-spade", ItemKind.EACH, spades),
        item("spade-jack", ItemKind.EACH, OWN_OPTION["spade-jack"]),
        *(ScoreItem(str(card), ItemKind.EACH, Cards.of([card]), worth) for card, worth in chosen),
        item("last-capture", ItemKind.LAST_CAPTURE, NO_CARDS),
        ScoreItem("sweeps", ItemKind.SWEEP, NO_CARDS, sweep),
    )
    return tuple(item for item in items if item.worth)
