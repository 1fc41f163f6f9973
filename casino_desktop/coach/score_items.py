"""What the items of the score are worth in a position, and how much of a gap between two moves each makes."""

from collections import defaultdict
from enum import Enum

from casino_desktop.engine import bits
from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.score_items import ItemKind, ScoreItem
from casino_desktop.engine.scoring import only_item, scoring_cards
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Contrast
from casino_desktop.players.search.ledger import Account, Ledger

SPADES = Cards(bits.SPADES)


class Race(Enum):
    """The cards of which one is as good as another, since it is their number that scores."""

    CARDS = Cards(bits.ALL)
    SPADES = SPADES

    @staticmethod
    def of(item: ScoreItem) -> "Race":
        return Race.SPADES if item.cards <= SPADES else Race.CARDS


def live_items(view: View) -> list[ScoreItem]:
    """The items that some side can score. Near the Dominican game's end, a side can score only one."""
    needed = {only_item(view, side) for side in range(len(view.piles))}
    return [item for item in view.rules.items(len(view.hand_sizes)) if needed & {None, item.name}]


def can_score(view: View, side: int, item: ScoreItem) -> bool:
    return only_item(view, side) in (None, item.name)


def race_item(view: View, race: Race) -> ScoreItem | None:
    """The majority or the threshold that these cards count for, if any."""
    return next((item for item in live_items(view) if item.is_race and Race.of(item) is race), None)


def point_kinds(view: View) -> list[Cards]:
    """The point cards, an item at a time: big casino, little casino, the aces and so on."""
    named = scoring_cards(view.rules)
    return [item.cards for item in live_items(view) if item.kind is ItemKind.EACH and item.cards <= named]


def point_cards(view: View, among: Cards) -> Cards:
    """Those of some cards that score by name, such as an ace, and not just as a spade."""
    return Cards.of(card for kind in point_kinds(view) for card in kind & among)


def edge(view: View, account: Account) -> float:
    """What a point on this account adds to the viewer's lead. In misère it takes away."""
    lead = account.won - account.lost / (len(view.piles) - 1)
    return -lead if view.rules.core.fewest else lead


def worth_now(view: View, item: ScoreItem) -> float:
    """An item's points, with any that were carried over, and less for each side that cannot score it."""
    worth, own, rivals = item.worth, view.side(view.seat), len(view.piles) - 1
    if item.kind is ItemKind.MAJORITY:
        worth += view.carry[Race.of(item) is Race.SPADES]
    theirs = sum(can_score(view, side, item) for side in range(rivals + 1) if side != own) / rivals
    # Winning it gains the viewer's points and, in the lead over the mean, a part of another side's.
    return worth * (can_score(view, own, item) * rivals + theirs) / (rivals + 1)


def account_of(ledger: Ledger, item: ScoreItem) -> Account:
    """The account of a race, or of the last capture."""
    if item.kind is ItemKind.LAST_CAPTURE:
        return ledger.last_capture
    if item.kind is ItemKind.THRESHOLD:
        return ledger.five_spades
    return ledger.most_spades if Race.of(item) is Race.SPADES else ledger.most_cards


def shares(view: View, contrast: Contrast) -> defaultdict[str, float]:
    """The points of lead that the first move gains on the second, by the name of a line of the score."""
    found = defaultdict(float, blank=contrast.first.blank_lead - contrast.second.blank_lead)
    for item in live_items(view):
        found[item.name] = _lead(view, contrast.first, item) - _lead(view, contrast.second, item)
    return found


def _lead(view: View, ledger: Ledger, item: ScoreItem) -> float:
    if item.kind is ItemKind.SWEEP:
        return -ledger.sweeps_lead if view.rules.core.fewest else ledger.sweeps_lead
    is_by_card = item.kind is ItemKind.EACH
    accounts = [ledger.cards[card] for card in item.cards] if is_by_card else [account_of(ledger, item)]
    return worth_now(view, item) * sum(edge(view, account) for account in accounts)


def is_open(view: View, race: Race, taken: Cards = NO_CARDS) -> bool:
    """Whether a race is worth points and still undecided, once the viewer has taken some cards.

    Later steals are left out, so where piles lie open a race that seems decided may not be.
    """
    if (item := race_item(view, race)) is None:
        return False
    own = view.side(view.seat)
    piles = (pile | taken if side == own else pile - taken for side, pile in enumerate(view.piles))
    held = [len(pile & item.cards) for pile in piles]
    called = Cards.of(view.call.cards if view.call else ())
    left = len((view.hand | view.unseen | view.table.cards | called) - taken & item.cards)
    if item.kind is ItemKind.THRESHOLD:
        return any(count < item.needed <= count + left for count in held)
    *_, second, most = sorted(held)
    return most - second <= left and held[own] + left >= most


def winning_item(view: View, move: Move) -> ScoreItem | None:
    """The one item that the viewer's side needs, if a capture gets it and so wins the game."""
    needed = {side: only_item(view, side) for side in range(len(view.piles))}
    own = needed.pop(view.side(view.seat))
    item = next((each for each in live_items(view) if each.name == own), None)
    if item is None or any(needed.values()) or not move.is_capture:
        return None
    if item.is_race:
        return item if is_open(view, Race.of(item)) and not is_open(view, Race.of(item), move.cards) else None
    return item if item.cards <= move.cards else None


def spades_count(view: View) -> bool:
    return each_spade_scores(view) or is_open(view, Race.SPADES)


def each_spade_scores(view: View) -> bool:
    return any(item.name == "each-spade" for item in live_items(view))
