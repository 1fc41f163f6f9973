"""The items of the score, and how much of the gap between two moves each of them makes."""

from enum import Enum

from casino_desktop.engine import bits
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Contrast
from casino_desktop.players.search.ledger import Account, Ledger


class ScoreItem(Enum):
    """Something that a round is played for. Each value is the name of a line of the score."""

    BIG_CASINO = "big-casino"
    LITTLE_CASINO = "little-casino"
    ACES = "ace"
    SPADE_JACK = "spade-jack"
    EACH_SPADE = "each-spade"
    MOST_CARDS = "most-cards"
    MOST_SPADES = "most-spades"
    SWEEPS = "sweeps"
    LAST_CAPTURE = "last-capture"


POINT_CARDS = {
    ScoreItem.BIG_CASINO: Cards(bits.BIG_CASINO),
    ScoreItem.LITTLE_CASINO: Cards(bits.LITTLE_CASINO),
    ScoreItem.ACES: Cards(bits.ACES),
    ScoreItem.SPADE_JACK: Cards(bits.SPADE_JACK),
}
# The items for which one card is as good as another, and the cards that count.
COUNTED_CARDS = {
    ScoreItem.EACH_SPADE: Cards(bits.SPADES),
    ScoreItem.MOST_CARDS: Cards(bits.ALL),
    ScoreItem.MOST_SPADES: Cards(bits.SPADES),
}
SPADES = Cards(bits.SPADES)
RACES = (ScoreItem.MOST_CARDS, ScoreItem.MOST_SPADES)


def shares(view: View, contrast: Contrast) -> dict[ScoreItem, float]:
    """The points of lead that the first move gains on the second, by score item."""
    first, second = _leads(view, contrast.first), _leads(view, contrast.second)
    return {item: first[item] - second[item] for item in first}


def edge(view: View, account: Account) -> float:
    """What a point on this account adds to the viewer's lead. In misère it takes away."""
    lead = account.won - account.lost / (len(view.piles) - 1)
    return -lead if view.rules.core.fewest else lead


def _leads(view: View, ledger: Ledger) -> dict[ScoreItem, float]:
    rules, (cards_carried, spades_carried) = view.rules.core, view.carry
    by_the_card = POINT_CARDS | {ScoreItem.EACH_SPADE: COUNTED_CARDS[ScoreItem.EACH_SPADE]}
    return {
        item: int(view.rules[item.value]) * sum(edge(view, ledger.cards[card]) for card in cards)
        for item, cards in by_the_card.items()
    } | {
        ScoreItem.MOST_CARDS: int(rules.most_cards + cards_carried) * edge(view, ledger.most_cards),
        ScoreItem.MOST_SPADES: int(rules.most_spades + spades_carried) * edge(view, ledger.most_spades),
        ScoreItem.LAST_CAPTURE: int(rules.last_capture) * edge(view, ledger.last_capture),
        ScoreItem.SWEEPS: -ledger.sweeps_lead if rules.fewest else ledger.sweeps_lead,
    }


def point_cards(view: View, among: Cards) -> Cards:
    """The aces, casinos and jack of spades among some cards, where the rules give points for them."""
    return among & Cards(
        sum(cards.mask for item, cards in POINT_CARDS.items() if int(view.rules[item.value]))
    )


def is_open(view: View, race: ScoreItem, taken: Cards = NO_CARDS) -> bool:
    """Whether a race is worth points and still undecided, once the viewer has taken some cards."""
    among, own = COUNTED_CARDS[race], view.side(view.seat)
    piles = (pile | taken if side == own else pile for side, pile in enumerate(view.piles))
    *_, second, most = sorted(len(pile & among) for pile in piles)
    left = (view.hand | view.unseen | view.table.cards) - taken
    can_draw_level = len((view.piles[own] | taken | left) & among) >= most
    return bool(int(view.rules[race.value])) and most - second <= len(left & among) and can_draw_level


def spades_count(view: View) -> bool:
    return bool(view.rules.core.each_spade) or is_open(view, ScoreItem.MOST_SPADES)
