"""A round's score line by line, what it carries over, and who has won the game."""

from dataclasses import dataclass, replace

from casino_desktop.engine import bits, finish, tally
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.view import Step, View

_SINGLE_CARDS = {
    "big-casino": bits.BIG_CASINO,
    "little-casino": bits.LITTLE_CASINO,
    "ace": bits.ACES,
    "each-spade": bits.SPADES,
    "spade-jack": bits.SPADE_JACK,
}


@dataclass(frozen=True)
class Line:
    """One line of the score, with each side's count and points. `item` is a point option, or `sweeps`."""

    item: str
    worth: int
    counts: tuple[int, ...]
    points: tuple[int, ...]


def score_lines(facts: Position | View) -> list[Line]:
    """The lines that these rules score, in counting order. Before the end they show the race so far."""
    state = facts.state()
    if not facts.is_over and state.is_over():
        state.stock = bytes(1)  # a view hides the cards still to be played: the leftovers are nobody's yet
    rules, sides = state.rules, range(state.sides)

    def held(among: int) -> tuple[int, ...]:
        return tuple(bits.count(tally.final_pile(state, side) & among) for side in sides)

    cards = tuple(tally.cards_points(state, side) for side in sides)
    spades = tuple(tally.spades_points(state, side) for side in sides)
    lines = [
        Line("most-cards", rules.most_cards + state.cards_carry, held(bits.ALL), cards),
        Line("most-spades", rules.most_spades + state.spades_carry, held(bits.SPADES), spades),
    ]
    for item, among in _SINGLE_CARDS.items():
        worth = int(facts.rules[item])
        lines.append(Line(item, worth, held(among), tuple(worth * count for count in held(among))))
    last = tuple(tally.last_capture_points(state, side) for side in sides)
    lines.append(Line("last-capture", rules.last_capture, tuple(min(points, 1) for points in last), last))
    lines.append(Line("sweeps", int(rules.sweeps), facts.sweeps, facts.sweeps))
    return [line for line in lines if line.worth]


def settled_lines(view: View) -> list[Line]:
    """The lines so far. A majority has its points once it cannot change, and the last capture not yet."""
    open_cards = view.unseen.mask | view.hand.mask | view.table.cards.mask
    still_out = {"most-cards": bits.count(open_cards), "most-spades": bits.count(open_cards & bits.SPADES)}

    def settled(line: Line) -> Line:
        *_, second, most = sorted(line.counts)
        out = still_out.get(line.item, 0)
        if view.is_over or (line.item != "last-capture" and (most - second > out or not out)):
            return line
        return replace(line, points=(0,) * len(line.points))

    return [settled(line) for line in score_lines(view)]


def points_won(view: View) -> tuple[int, ...]:
    """Each side's points so far: the sum of the settled lines."""
    lines = settled_lines(view)
    return tuple(sum(line.points[side] for line in lines) for side in range(len(view.piles)))


@dataclass(frozen=True)
class Gain:
    """The points that one move settled for its side, and the items of the score that they are for."""

    step: Step
    points: int
    items: tuple[str, ...]


def latest_gains(view: View, moves: int) -> list[Gain]:
    """What each of the last `moves` moves of an unfinished round scored, if anything, in order of play."""
    gains: list[Gain] = []
    for step in view.steps[::-1][:moves]:
        if not step.move.is_capture:
            continue
        side = view.side(step.seat)
        piles = tuple(pile - step.move.cards for pile in view.piles)
        before = replace(view, piles=piles, unseen=view.unseen | step.move.cards)
        lines = zip(settled_lines(before), settled_lines(view), strict=True)
        won = {now.item: now.points[side] - then.points[side] for then, now in lines}
        won["sweeps"] = int(step.swept)
        if items := tuple(item for item, points in won.items() if points):
            gains.insert(0, Gain(step, sum(won.values()), items))
        view = before
    return gains


def scoring_cards(rules: Rules) -> Cards:
    """The aces, the casinos and the jack of spades, as far as these rules give points for them."""
    single = (among for item, among in _SINGLE_CARDS.items() if item != "each-spade" and int(rules[item]))
    return Cards(sum(single))


def totals(finished: Position) -> tuple[int, ...]:
    return tuple(before + points for before, points in zip(finished.score, finished.points(), strict=True))


def carried(finished: Position) -> tuple[int, int]:
    """The points for most cards and most spades that go on to the next round."""
    unwon = {line.item: line.worth for line in score_lines(finished) if not any(line.points)}
    if finished.rules["ties"] == "carry":
        return unwon.get("most-cards", 0), unwon.get("most-spades", 0)
    return 0, 0


def is_tied(finished: Position) -> bool:
    """Whether only a tie keeps this round from ending the game."""
    return max(totals(finished)) >= finished.rules.target and winner(finished) is None


def winner(finished: Position) -> int | None:
    """The side that wins the game with this round, or None if play goes on."""
    side = finish.winner(finished.state(), list(finished.score))
    return None if side < 0 else side
