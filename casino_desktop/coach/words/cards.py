"""Cards as the coach speaks of them: "a nine", "your ace", "two aces and big casino"."""

from casino_desktop.coach.score_items import Race
from casino_desktop.engine.bits import ACES
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import ItemKind, ScoreItem
from casino_desktop.engine.table import Table
from casino_desktop.text import words
from casino_desktop.text.catalogue import translate

_ACES = Cards(ACES)
_LONGEST_LIST = 4  # a card counts 1, a casino 2 and a build 3, as their names are longer


class CardWords:
    """Names cards as a game does."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def the_card(self, card: Card) -> str:
        """A casino by its name, and any other card by its sign."""
        return words.card_in_sentence(card, self._rules)

    def a_card(self, card: Card) -> str:
        """Any card of this one's rank. A casino is one of a kind, and has its name."""
        return (
            self._by_name(card)
            or (
                translate("Reasons", "an ace"),
                translate("Reasons", "a two"),
                translate("Reasons", "a three"),
                translate("Reasons", "a four"),
                translate("Reasons", "a five"),
                translate("Reasons", "a six"),
                translate("Reasons", "a seven"),
                translate("Reasons", "an eight"),
                translate("Reasons", "a nine"),
                translate("Reasons", "a ten"),
                translate("Reasons", "a jack"),
                translate("Reasons", "a queen"),
                translate("Reasons", "a king"),
            )[card.rank]
        )

    def your_card(self, card: Card) -> str:
        return (
            self._by_name(card)
            or (
                translate("Reasons", "your ace"),
                translate("Reasons", "your two"),
                translate("Reasons", "your three"),
                translate("Reasons", "your four"),
                translate("Reasons", "your five"),
                translate("Reasons", "your six"),
                translate("Reasons", "your seven"),
                translate("Reasons", "your eight"),
                translate("Reasons", "your nine"),
                translate("Reasons", "your ten"),
                translate("Reasons", "your jack"),
                translate("Reasons", "your queen"),
                translate("Reasons", "your king"),
            )[card.rank]
        )

    def your_point(self, card: Card) -> str:
        """A card in the hand that scores. All aces do, but any other card has its suit."""
        return self.your_card(card) if card in _ACES else self.the_card(card)

    def points(self, cards: Cards, *, definite: bool = False) -> str:
        """Names cards that score: the casinos, then the aces as "an ace" or "the ace", then the rest."""
        aces = cards & _ACES
        names = [name for card in reversed(list(cards)) if (name := self._by_name(card))]
        if len(aces) > 1:
            names.append(translate("Reasons", "{number} aces").format(number=_number(len(aces))))
        elif aces:
            names.append(translate("Reasons", "the ace") if definite else translate("Reasons", "an ace"))
        others = (card for card in cards - aces if not self._by_name(card))
        return words.joined([*names, *map(words.card_sign, others)])

    def on_table(self, table: Table, cards: Cards, seat: int, just_named: Card | None = None) -> str:
        """Names cards of a table or a pile to a seat: a build as one thing, and many as "several cards".

        They get no number, since every count in a reason includes the card that captures.
        """
        names = (
            [translate("Reasons", "it")]
            if just_named is not None and just_named in cards & table.loose
            else []
        )
        builds = [build for build in table.builds if build.cards <= cards]
        for build in builds:
            if [each for each in table.builds if each.owner == seat] == [build]:
                names.append(translate("Reasons", "your build"))
            else:
                names.append(translate("Words", "the build of {value}").format(value=build.value))
        single = cards - (table.cards - table.loose)
        names += [self.the_card(card) for card in single if card != just_named or card not in table.loose]
        size = len(names) + 2 * len(builds) + sum(bool(self._by_name(card)) for card in single)
        is_plain = size <= _LONGEST_LIST and len(set(names)) == len(names)
        return words.joined(names) if is_plain else translate("Reasons", "several cards")

    def _by_name(self, card: Card) -> str:
        """A card's own name in a sentence, such as "big casino" or "the mummy", if it has one."""
        return self.the_card(card) if words.nickname(card, self._rules) else ""


def race_name(item: ScoreItem) -> str:
    """A majority or a threshold, as something that a side gets."""
    if item.kind is ItemKind.THRESHOLD:
        return translate("Reasons", "{number} spades or more").format(number=_number(item.needed))
    return translate("Why", "most spades") if Race.of(item) is Race.SPADES else translate("Why", "most cards")


def so_many_cards(cards: Cards) -> str:
    """Counts two cards or more."""
    return translate("Reasons", "{number} cards").format(number=_number(len(cards)))


def so_many_spades(spades: Cards) -> str:
    if len(spades) == 1:
        return translate("Reasons", "a spade")
    return translate("Reasons", "{number} spades").format(number=_number(len(spades)))


def _number(number: int) -> str:
    return {
        2: translate("Reasons", "two"),
        3: translate("Reasons", "three"),
        4: translate("Reasons", "four"),
        5: translate("Reasons", "five"),
        6: translate("Reasons", "six"),
        7: translate("Reasons", "seven"),
        8: translate("Reasons", "eight"),
        9: translate("Reasons", "nine"),
    }.get(number, str(number))
