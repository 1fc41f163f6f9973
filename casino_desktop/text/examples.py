"""The moves that illustrate the rules. The engine judges each before it is drawn."""

from dataclasses import dataclass

from casino_desktop.engine.cards import Card, Cards, parse_cards
from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.ways import hand_values
from casino_desktop.text.catalogue import translate
from casino_desktop.text.spreads import Spread
from casino_desktop.text.words import move_label

# The other three hands hold the cards for the builds that they own in the examples.
_OTHER_HANDS = "5H 6S 8S/9S/JD"


@dataclass(frozen=True)
class Example:
    """A move, the table that it is made on, and the rest of the player's hand."""

    move: str
    table: str
    keeps: str = ""

    def position(self, rules: Rules) -> Position:
        hands = f"{Move.parse(self.move).card} {self.keeps}/{_OTHER_HANDS}"
        return Position.parse(f"rules={rules}; hands={hands}; table={self.table}; stock=JC")

    def spreads(self, rules: Rules) -> list[Spread]:
        position, move = self.position(rules), Move.parse(self.move)
        spreads = [Spread(((move.card,),), translate("Examples", "Play"))]
        if not position.is_legal(move):
            spreads.append(Spread(_fans(position), translate("Examples", "Not allowed"), "×"))
        elif move.is_trail:
            fans = (*_fans(position), (move.card,))
            spreads.append(Spread(fans, translate("Examples", "Lay it down"), "→"))
        elif move.is_capture:
            groups = groups_of(rules.core, position.table, move)
            fans = tuple(tuple(sorted(card for part in group for card in part)) for group in groups)
            swept = self == SWEEP and position.play(move).steps[-1].swept
            caption = translate("Examples", "Sweep!") if swept else translate("Examples", "Take")
            spreads.append(Spread(fans, caption, "→"))
        else:
            caption = move_label(rules, position.table, move)
            spreads.append(Spread(_parts_of_build(position, move), caption, "→"))
        left = [fan for fan in _fans(position) if fan[0] not in move.used]
        if left and move.used and position.is_legal(move):
            spreads.append(Spread(tuple(left), translate("Examples", "Stays"), " "))
        if self.keeps:
            spreads.append(Spread((tuple(Cards.parse(self.keeps)),), translate("Examples", "Keep"), " "))
        return spreads


PAIR = Example("7Hx7C", "7C")
SUM = Example("9Hx4C,5D", "4C 5D")
SEVERAL = Example("9Hx3S,4C,5D,6H,9C", "3S 4C 5D 6H 9C")
ONE_PICTURE = Example("QHxQS", "QS")
TWO_PICTURES = Example("QHxQC,QS", "QC QS")
THREE_PICTURES = Example("QHxQC,QD,QS", "QC QD QS")
KING_SUM = Example("KHx6C,7D", "6C 7D")
HIGH_ACE = Example("AHx6C,8D", "6C 8D")
LOW_CASINO = Example("TDx4C,6H", "4C 6H")
TRAIL = Example("8H", "3C KD")
TRAIL_BESIDE_PAIR = Example("7H", "7C")
TRAIL_HOLDING_PAIR = Example("3H", "7C", keeps="7H")
LEAVE_EQUAL = Example("7Hx3S,4D", "3S 4D 7C")
TAKE_EQUAL = Example("7Hx3S,4D,7C", "3S 4D 7C")
SPADE_FIVE = Example("5Sx3H,9D,KC", "3H 9D KC")
BUILD = Example("5D+4C=9", "4C", keeps="9H")
MULTIPLE_BUILD = Example("4D+4C=4", "4C", keeps="4H")
RAISE = Example("2H+3C,5D=10", "[8@1 3C 5D]", keeps="TC")
RAISE_OWN = Example("2H+3C,5D=10", "[8@0 3C 5D]", keeps="8H TC")
BUILD_IN_SUM = Example("9Hx2C,3S,4D", "3S [6@1 2C 4D]")
RAISE_WITH_LOOSE = Example("2H+AC,3S,4D=10", "3S [5@1 AC 4D]", keeps="TC")
OWNER_TRAIL = Example("KH", "[9@0 4C 5D]", keeps="9H")
SECOND_BUILD = Example("3H+4S=7", "4S [9@0 4C 5D]", keeps="7H 9H")
PARTNER_BUILD = Example("9H+4C,5D=9", "[9@2 4C 5D]")
SWEEP = Example("8Hx2D,6C", "2D 6C")

# The cards that stand for each item of the score.
POINT_CARDS = {
    "most-cards": "3D 8C 6H",
    "most-spades": "4S 7S 9S",
    "ace": "AC AH",
    "big-casino": "TD",
    "little-casino": "2S",
    "last-capture": "5H 5C",
    "each-spade": "6S",
    "spade-jack": "JS",
}


def value_spreads(rules: Rules) -> list[Spread]:
    """Cards over what each takes as, among them every card that is not worth its pips."""

    def worth(card: Card) -> str:
        match hand_values(rules.core, card):
            case [value]:
                return str(value)
            case [first, second]:
                low, high = sorted((first, second))
                if rules.core.nordic:  # three such stand side by side
                    return f"{low}/{high}"
                return translate("Examples", "{low} or {high}").format(low=low, high=high)
        return "–"

    cards = parse_cards("JH QC KD AH 2S TD" if rules.core.nordic else "AH 2C TH JS QD KC")
    return [Spread(((card,),), worth(card)) for card in cards]


def _parts_of_build(position: Position, move: Move) -> tuple[tuple[Card, ...], ...]:
    """A new build's cards as one fan, or as two if a build and loose cards both go into it."""
    table = position.table
    if move.used & table.loose and move.used - table.loose:
        return tuple(move.used - table.loose), (*(move.used & table.loose), move.card)
    return ((*move.used, move.card),)


def _fans(position: Position) -> tuple[tuple[Card, ...], ...]:
    table = position.table
    return (*(tuple(build.cards) for build in table.builds), *((card,) for card in table.loose))
