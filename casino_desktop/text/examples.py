"""The moves that illustrate the rules. The engine judges each before it is drawn."""

from dataclasses import dataclass, replace

from casino_desktop.engine.cards import Card, Cards, parse_cards
from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.moves import PASS, SHIYA, Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.scoring import only_item
from casino_desktop.engine.ways import hand_values
from casino_desktop.text.catalogue import translate
from casino_desktop.text.spreads import Spread
from casino_desktop.text.words import NAMED_CARDS, move_label, sweep_call

# The other three hands hold the cards for the builds that they own in the examples.
_OTHER_HANDS = "5H 6S 8S/9S/3D"


@dataclass(frozen=True)
class Example:
    """A move, the table that it is made on, and the rest of the player's hand."""

    move: str
    table: str
    keeps: str = ""
    pile: str = ""  # an opponent's, from bottom to top, in a game where it can be stolen from
    partner_is_known: bool = False  # to hold their card

    def position(self, rules: Rules) -> Position:
        fields = {
            "rules": rules.changed({"hand": "1"}),  # which any number can play, and which no move depends on
            "hands": f"{Move.parse(self.move).card} {self.keeps}/{_OTHER_HANDS}",
            "table": self.table,
            "stock": "" if rules.family.open_piles else "JC",  # so that a sweep is not a late one
            "piles": self.pile and f"/{self.pile}//",
            "known": "//9/" if self.partner_is_known else "",
        }
        return Position.parse("; ".join(f"{name}={text}" for name, text in fields.items() if text))

    def spreads(self, rules: Rules) -> list[Spread]:
        position, move = self.position(rules), Move.parse(self.move)
        spreads = [Spread(((move.card,),), translate("Examples", "Play"))]
        spreads += self._made(position, move) if position.is_legal(move) else self._refused(position)
        if self.keeps:
            spreads.append(Spread((tuple(Cards.parse(self.keeps)),), translate("Examples", "Keep"), " "))
        if self.partner_is_known:
            spreads.append(Spread((tuple(position.hands[2]),), translate("Examples", "Partner"), " "))
        return spreads

    def _refused(self, position: Position) -> list[Spread]:
        table, pile = _fans(position), tuple(parse_cards(self.pile))
        refused = Spread((pile,) if pile else table, translate("Examples", "Not allowed"), "×")
        return [Spread(table, translate("Examples", "Table"), "→"), refused] if pile and table else [refused]

    def _made(self, position: Position, move: Move) -> list[Spread]:
        rules, table = position.rules, position.table
        stolen = move.used - table.cards
        if move.is_trail:
            return [Spread((*_fans(position), (move.card,)), translate("Examples", "Lay it down"), "→")]
        if move.is_capture:
            groups = groups_of(rules.core, table, move)
            sets = (Cards.of(card for part in group for card in part) - stolen for group in groups)
            swept = self == SWEEP and position.play(move).steps[-1].swept
            caption = sweep_call(rules) if swept else translate("Examples", "Take")
            spreads = [Spread(tuple(tuple(cards) for cards in sets if cards), caption, "→")]
        else:
            without_steal = Move(move.card, move.used - stolen, move.value)
            caption = move_label(rules, table, without_steal)
            spreads = [Spread(_parts_of_build(position, without_steal), caption, "→")]
        if stolen:
            caption = translate("Examples", "Steal the top %n", None, len(stolen))
            caption = caption if len(stolen) > 1 else translate("Examples", "Steal the top")
            spreads.append(Spread((tuple(parse_cards(self.pile)),), caption, "+"))
        if left := tuple(fan for fan in _fans(position) if fan[0] not in move.used):
            spreads.append(Spread(left, translate("Examples", "Stays"), " "))
        return spreads


class PileExample(Example):
    """A capture, and the order in which its cards come to lie on the player's pile."""

    def spreads(self, rules: Rules) -> list[Spread]:
        after = self.position(rules).play(Move.parse(self.move))
        pile = (after.play(PASS) if after.call else after).open_piles[0]
        return [*super().spreads(rules), Spread((pile,), translate("Examples", "Your pile"), "→")]


class ShiyaExample(Example):
    """A capture as the partner sees it, who calls shiya and so owns the cards as a build."""

    def spreads(self, rules: Rules) -> list[Spread]:
        move = Move.parse(self.move)
        called = self.position(rules).play(move).play(SHIYA)
        (build,) = called.table.builds
        return [
            Spread(((move.card,), tuple(move.used)), translate("Examples", "Partner takes")),
            Spread((tuple(called.hands[build.owner]),), move_label(rules, called.table, SHIYA), " "),
            Spread((build.order,), translate("Examples", "Your build"), "→"),
        ]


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
PICTURE_BESIDE_MATCH = Example("QH", "QS")

# Khasino's. Its pack has no pictures.
TRAIL_BESIDE_NUMERALS = Example("8H", "3C TC")
LEAVE_GROUP = Example("7Hx7C", "3S 4D 7C")
PILE = PileExample("9Hx4C,5D", "4C 5D")
STEAL = Example("7Hx7C,7D", "7C", pile="4S 2H 7D")
STEAL_WITHOUT_BASE = Example("7Hx7D", "", pile="4S 2H 7D")
STEAL_TWO = Example("7Hx7C,7D,7S", "7C", pile="2H 7S 7D")
STEAL_TWO_AS_ONE = Example("7Hx3C,4S,7C", "7C", pile="2H 4S 3C")
STEAL_INTO_BUILD = Example("3S+7C,TD=10", "7C", keeps="TH", pile="4S TD")
STEAL_SUM = Example("9Hx4C,5D,9C", "5D 9C", pile="7S 4C")
STEAL_SUM_WITH_BUILD = Example("9Hx3S,4C,5D,6H", "5D [9@0 6H 3S]", pile="7S 4C")
TAKE_PARTNER = Example("9Hx4C,5D", "[9@2 5D 4C]")
FOR_PARTNER = Example("5D+4C=9", "4C", partner_is_known=True)
SHIYA_CALL = ShiyaExample("9Hx4C,5D", "4C 5D")

# The cards that stand for each item of the score that is not a single card.
_ITEM_CARDS = {
    "most-cards": "3D 8C 6H",
    "most-spades": "4S 7S 9S",
    "five-spades": "4S 7S 9S",
    "ace": "AC AH",
    "last-capture": "5H 5C",
    "each-spade": "6S",
    "sweeps": "4H 5C 9S",
}


def item_cards(item: str) -> tuple[Card, ...]:
    """The cards that picture an item of the score."""
    return tuple(parse_cards((_ITEM_CARDS | NAMED_CARDS).get(item, item)))


def exact_finish_spreads(rules: Rules) -> list[Spread]:
    """For each score from which only one item counts, that item's cards over the score."""
    position = PAIR.position(rules)
    spreads: list[Spread] = []
    for score in range(max(0, rules.target - rules.round_points(2)), rules.target):
        if item := only_item(replace(position, score=(score, *position.score[1:])), 0):
            caption = translate("Examples", "At {score}").format(score=score)
            spreads.append(Spread((item_cards(item),), caption, " " if spreads else ""))
    return spreads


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
