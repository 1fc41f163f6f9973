"""Writes positions with their hints, for a reader who has none of the code."""

from collections.abc import Iterable, Sequence

from benchmarks.table_facts import SPADES
from casino_desktop.engine.cards import Card
from casino_desktop.engine.score_items import ItemKind
from casino_desktop.engine.scoring import only_item
from casino_desktop.engine.table import Build
from casino_desktop.engine.view import View
from casino_desktop.text import words

INTRODUCTION = """\
HINTS IN THE CARD GAME CASINO

Each position shows what the player to move ("you") can know, and the hint that the game gives. Judge the
hint's reason. Is it true? Is it about this move? Would a player say it to a friend?

In a position marked CLEAR, the hinted move is clearly better than the next most tempting one. In one marked
LEVEL, another move is about as good, and the hint should only say what its own move does.

The rules. On your turn you play one card, in one of three ways.
- Take: the card takes loose cards of its own value, groups of loose cards that add up to it, and builds of
  its value, as many of these as you like. They all go to your pile, with the card itself.
- Build: the card joins table cards in a pile that has a value. You must keep a card that takes it, and while
  you own a build you may not lay down. Anyone with a card of that value may take it. A single build (one sum)
  can be raised by adding a card from the hand, and then changes owner. A double build (several sums) cannot.
- Lay down: the card stays loose on the table.
On the table an ace counts 1. When all hands are empty, each player gets a new hand, until the stock is
gone. Whoever captured last then gets what is left on the table. Big casino is 10♦, and little casino is 2♠.
A sweep is a capture of everything on the table. Partners share a pile. A hint that counts the cards or spades
of a capture includes the card that is played. Each position gives its own values and points.
"""
_VALUES = {
    "plain": "J, Q and K are pictures: they have no value, and one takes only one of its own rank.",
    "royal": "J is 11, Q 12 and K 13. An ace takes as 1 or 14.",
    "nordic": "J is 11, Q 12 and K 13. An ace takes only as 14, 2♠ only as 15, and 10♦ only as 16.",
    "either": "J is 11, Q 12 and K 13. An ace takes as 1 or 14, 2♠ as 2 or 15, and 10♦ as 10 or 16.",
}
_AFRICAN = """\
The pack has no pictures. 10♦ is the mummy, and 2♠ is spy two. Piles lie face up, and are listed from
the bottom to the top. A capture or a build that already has a group or a build of its value may also steal
the top cards of opponents' piles, one after another, as if they were loose. The table never has two builds of
one value, and a player owns at most one. An owner may lay down once the stock is gone. After a capture, a
partner who holds its value may call shiya: the cards then stay on the table as the partner's build."""
_RULES = {
    ("goal", "fewest"): "The FEWEST points win.",
    ("builds", "off"): "There are no builds.",
    ("draw", "on"): "There are no new deals: you draw a card after each turn, while the stock lasts.",
    ("trail", "must-capture"): "A card that can take something may not be laid down.",
    ("family", "african"): _AFRICAN,
    (
        "equal-cards",
        "must",
    ): "A card must take the loose cards of its own value, and may not lie down beside one.",
    ("equal-cards", "pictures"): "A picture may not be laid down beside its match.",
    ("spade-five", "clears"): "5♠ may take everything on the table.",
}


def written(title: str, view: View, names: Sequence[str], hint: str) -> str:
    """One position under a preset's rules, with or without partners."""
    seats, rules = len(view.hand_sizes), view.rules
    names = ["you" if seat == view.seat else name for seat, name in enumerate(names[:seats])]
    sides = [
        " and ".join(n for s, n in enumerate(names) if view.side(s) == side)
        for side in range(len(view.piles))
    ]
    order = [(view.seat + step) % seats for step in range(1, seats)]
    items = (
        item for item in rules.items(seats) if item.kind is not ItemKind.SWEEP or view.state().sweep_counts()
    )
    points = [f"{words.item_name(item.name, rules).lower()} {item.worth}" for item in items]
    points += ["a side with no point card scores nothing"] if rules.core.blank and len(sides) == 2 else []
    needs = ((name, only_item(view, side)) for side, name in enumerate(sides))
    points += [f"{name} can score only {item}, and wins with it" for name, item in needs if item]
    builds = [f"{_build(build)}, owned by {names[build.owner]}" for build in view.table.builds]
    last = "nobody" if view.last is None else names[view.last]
    lines = [
        title,
        " ".join(["Rules:", _VALUES[rules["values"]], *(t for (o, v), t in _RULES.items() if rules[o] == v)]),
        f"Points: {', '.join(points).replace('aces', 'each ace')}.",
        "After you come: " + ", ".join(_player(view, seat, names[seat]) for seat in order) + ".",
        f"Stock: {view.stock_size} cards. Last capture so far: {last}.",
        *(
            f"Pile of {name} (score {score}; {len(pile)} cards, {len(pile & SPADES)} spades): {_signs(pile)}"
            for name, score, pile in zip(sides, view.score, view.piles, strict=True)
        ),
        *(f"Open pile of {name}: {_signs(pile)}" for name, pile in zip(names, view.open_piles, strict=False)),
        *([f"Just captured by your partner: {_signs(view.call.cards)}"] if view.call else []),
        f"Not yet seen: {_signs(view.unseen)}",
        f"Your hand: {_signs(view.hand)}",
        f"Table: {'; '.join([f'loose {_signs(view.table.loose)}', *builds])}",
        f"HINT: {hint}",
    ]
    return "\n".join(lines) + "\n"


def _player(view: View, seat: int, name: str) -> str:
    role = "your partner" if view.side(seat) == view.side(view.seat) else "opponent"
    return f"{name} ({role}, {view.hand_sizes[seat]} in hand)"


def _build(build: Build) -> str:
    return f"{'double' if build.is_multiple else 'single'} build of {build.value} ({_signs(build.cards)})"


def _signs(cards: Iterable[Card]) -> str:
    return words.card_signs(cards) or "none"
