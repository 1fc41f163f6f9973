"""Fits the value net, by temporal differences, to rounds that the policy plays against itself."""

from array import array
from collections.abc import Callable

import numpy as np
from fit_net import Model
from self_play import Rounds, pauses

from casino_desktop.engine.bits import SPADES
from casino_desktop.engine.state import State
from casino_desktop.engine.tally import final_margin
from casino_desktop.players.search import value_net
from casino_desktop.players.search.exposure import cards_held
from casino_desktop.players.search.stakes import spades_prize, unit
from casino_desktop.players.search.thought import last_deal_solver
from casino_desktop.players.search.weights import Weights

# How much of a target is the next deal's target, rather than the value net there.
LOOK_AHEADS = 0.5, 0.2, 0.2
# Where a round pauses at every turn, one pause tells little more than the last.
LOOK_AHEADS_BY_TURNS = 0.9, 0.7
ABSENT = -1e4
USUAL_SHARPNESS = np.array([value_net.USUAL_CARDS_SHARPNESS, value_net.USUAL_SPADES_SHARPNESS], np.float32)
PULL = 30
MOST_CARDS_SOLVED = 8


def standing(state: State, side: int) -> list[float]:
    """Points in hand, the unit, and for each race: its points, the cards left and each other side's lead."""
    rules, sides = state.rules, range(state.sides)
    piles = [value_net.holdings(state, each) for each in sides]
    points = [rules.card_points(piles[each]) + state.sweeps(each) * rules.sweep_points for each in sides]
    row = [(points[side] * len(sides) - sum(points)) / (len(sides) - 1), unit(rules), len(sides)]
    for among, prize in (rules.pack, state.cards_worth()), (rules.pack & SPADES, spades_prize(state)):
        ours = (piles[side] & among).bit_count()
        leads = [(piles[each] & among).bit_count() - ours for each in sides if each != side]
        row += [prize, value_net.contested(state, among), *leads, *[ABSENT] * (3 - len(leads))]
    return row


def examples(rounds: Rounds) -> list[np.ndarray]:
    """Features and standings at each pause, and the round's margin at the last of them, or else NaN."""
    features, standings, results = array("f"), array("f"), array("f")
    weights = Weights.of(rounds.weights)
    for index, position in enumerate(rounds.deals()):
        state = position.state()
        leader = index % 8 if state.rules.draw else 0
        if state.rules.open_piles:
            leader = index // len(rounds.tables) % state.seats
        side = state.rules.side(leader % state.seats)
        probe, margin = value_net.ValueNet(weights.value_net, state, state.rules.pack), None
        for _ in pauses(state, weights, leader):
            probe.net.trace = [0.0] * len(weights.value_net.inputs)
            probe.forecast(state)
            features.extend(probe.net.trace)
            standings.extend(standing(state, side))
            results.append(np.nan)
            if (margin := solved(state)) is not None:
                break
        margin = final_margin(state, side) if margin is None else margin
        results[-1] = -margin if state.rules.fewest else margin
    return [np.array(part).reshape(len(results), -1) for part in (features, standings, results)]


def solved(state: State) -> int | None:
    """The leader's margin with best play, if two play and only a short deal is left."""
    if state.rules.draw or cards_held(state) + state.stock_size() > MOST_CARDS_SOLVED:
        return None
    dealt = state.copy()
    dealt.pass_turn()
    solver = last_deal_solver(dealt)
    margin = solver.best_margin() if solver else None
    return margin if solver and solver.exact else None


def _limited(outputs: np.ndarray) -> np.ndarray:
    limit = value_net.SHARPNESS_LIMIT
    return np.hstack([outputs[:, :3], np.clip(outputs[:, 3:], -limit, limit)])


def margins(outputs: np.ndarray, standings: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """`ValueNet.margin` for many leaders at once, and its slope in each output."""
    held, units, sides = standings[:, 0], standings[:, 1:2], standings[:, 2:3]
    races = standings[:, 3:].reshape(-1, 2, 5)
    prizes, left, leads = races[..., 0] / (sides - 1), races[..., 1], races[..., 2:]
    steepness = USUAL_SHARPNESS * np.exp(_limited(outputs)[:, 3:]) / np.sqrt(left + 0.01)
    powers = np.clip(steepness[..., None] * (leads - (outputs[:, 1:3] * (left > 0))[..., None]), -40, 40)
    odds = np.exp(powers)
    chances = 1 / (1 + odds.sum(2))
    swings = prizes * sides * chances**2
    slopes = [units, swings * odds.sum(2) * steepness * (left > 0), -swings * (odds * powers).sum(2)]
    return held + (units * outputs[:, :1])[:, 0] + (prizes * (sides * chances - 1)).sum(1), np.hstack(slopes)


def fit_value_net(
    parts: list[list[np.ndarray]], model: Model, chance: np.random.Generator, by_turns: bool
) -> Model:
    """`parts` are what `examples` returned."""
    features, standings, results = map(np.concatenate, zip(*parts, strict=True))
    results = results[:, 0]
    targets = np.zeros(len(results))

    def batch(chosen: np.ndarray) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
        def gradient(outputs: np.ndarray) -> np.ndarray:
            found, slopes = margins(outputs, standings[chosen])
            # Past its limit an output changes no margin, so only this stops it from running away.
            excess = outputs - _limited(outputs)
            return np.where(excess, excess, (found - targets[chosen])[:, None] * slopes)

        return features[chosen], gradient

    fitted = model
    for look_ahead in LOOK_AHEADS_BY_TURNS if by_turns else LOOK_AHEADS:
        expected = margins(fitted(features), standings)[0]
        for _ in range(20 if by_turns else 6):
            later = np.roll(expected + look_ahead * (targets - expected), -1)
            targets = np.where(np.isnan(results), later, results)
        fitted = model.trained(len(targets), batch, 2000 + len(targets) // 25, PULL, chance)
    return fitted
