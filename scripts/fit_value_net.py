"""Fits the value net, by temporal differences, to rounds that the policy plays against itself."""

from array import array
from collections.abc import Callable, Iterable, Iterator

import numpy as np
from fit_net import Model

from casino_desktop.engine.bits import ALL, SPADES
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.state import State
from casino_desktop.engine.tally import final_margin
from casino_desktop.players.search import value_net
from casino_desktop.players.search.exposure import passes_after
from casino_desktop.players.search.net import Layers
from casino_desktop.players.search.policy import Policy
from casino_desktop.players.search.stakes import unit
from casino_desktop.players.search.thought import last_deal_solver

# How much of a target is the next deal's target, rather than the value net there.
LOOK_AHEAD = 0.2
ABSENT = -1e4


def pauses(state: State, layers: Layers, leader: int) -> Iterator[None]:
    """Plays by the policy, pausing wherever a search would ask for the value net with this seat to lead."""
    found, passes, policy = Candidates(state), 0, Policy(layers, state, ALL)
    plies = 0
    while not state.is_over():
        move = policy.favourite(state, found, passes)
        passes = passes_after(state, passes, move.used)
        state.place(move.card, move.used, move.value)
        plies += 1
        if (plies - leader) % (state.seats * 4) == 0 and state.stock_size():
            yield
            passes, policy = 0, Policy(layers, state, ALL)
        state.pass_turn()


def standing(state: State, side: int) -> list[float]:
    """Points in hand, the unit, and for each race: its points, the cards left and each other side's lead."""
    rules, sides = state.rules, range(state.sides)
    piles = [value_net.holdings(state, each) for each in sides]
    points = [rules.card_points(piles[each]) + state.sweeps(each) for each in sides]
    row = [(points[side] * len(sides) - sum(points)) / (len(sides) - 1), unit(rules), len(sides)]
    left = ALL & ~(state.pile0 | state.pile1 | state.pile2 | state.pile3)
    for among, prize in (ALL, rules.most_cards), (SPADES, rules.most_spades):
        ours = (piles[side] & among).bit_count()
        leads = [(piles[each] & among).bit_count() - ours for each in sides if each != side]
        row += [prize, (left & among).bit_count(), *leads, *[ABSENT] * (3 - len(leads))]
    return row


def examples(deals: Iterable[State], policy: Layers, model: Model) -> list[np.ndarray]:
    """Features and standings at each pause, and the round's margin at the last of them, or else NaN."""
    features, standings, results = array("f"), array("f"), array("f")
    layers = model.layers()
    for index, state in enumerate(deals):
        leader = index % 8 if state.rules.draw else 0
        side = state.rules.side(leader % state.seats)
        probe, margin = value_net.ValueNet(layers, [1.0, 1.0], state, ALL), None
        for _ in pauses(state, policy, leader):
            probe.net.trace = [0.0] * value_net.FEATURES
            probe.margin(state, side)
            features.extend(probe.net.trace)
            standings.extend(standing(state, side))
            results.append(np.nan)
            if (margin := solved(state)) is not None:
                break
        margin = final_margin(state, side) if margin is None else margin
        results[-1] = -margin if state.rules.fewest else margin
    return [np.array(part).reshape(len(results), -1) for part in (features, standings, results)]


def solved(state: State) -> int | None:
    """The leader's margin with best play, if the next deal is the last for two."""
    if state.rules.draw:
        return None
    dealt = state.copy()
    dealt.pass_turn()
    solver = last_deal_solver(dealt)
    margin = solver.best_margin() if solver else None
    return margin if solver and solver.exact else None


def margins(
    outputs: np.ndarray, standings: np.ndarray, sharpness: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """`ValueNet.margin` for many leaders at once, and its slope in each output."""
    held, units, sides = standings[:, 0], standings[:, 1:2], standings[:, 2:3]
    races = standings[:, 3:].reshape(-1, 2, 5)
    prizes, left, leads = races[..., 0] / (sides - 1), races[..., 1], races[..., 2:]
    steepness = sharpness / np.sqrt(left + 0.01)
    edges = outputs[:, 1:] * (left > 0)
    chances = 1 / (1 + np.exp(np.clip(steepness[..., None] * (leads - edges[..., None]), -40, 40)).sum(2))
    slopes = prizes * sides * chances * (1 - chances) * steepness * (left > 0)
    return held + (units * outputs[:, :1])[:, 0] + (prizes * (sides * chances - 1)).sum(1), np.hstack(
        [units, slopes]
    )


def fit_value_net(
    deals: Iterable[State], policy: Layers, model: Model, chance: np.random.Generator
) -> tuple[Model, list[float]]:
    features, standings, results = examples(deals, policy, model)
    results = results[:, 0]
    sharpness, targets = np.array([1.0, 1.5]), np.zeros(len(results))

    def batch(chosen: np.ndarray) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
        def gradient(outputs: np.ndarray) -> np.ndarray:
            found, slopes = margins(outputs, standings[chosen], sharpness)
            return (found - targets[chosen])[:, None] * slopes

        return features[chosen], gradient

    for look_ahead in 1.0, 0.5, LOOK_AHEAD, LOOK_AHEAD:
        expected = margins(model(features), standings, sharpness)[0]
        for _ in range(6):
            later = np.roll(expected + look_ahead * (targets - expected), -1)
            targets = np.where(np.isnan(results), later, results)
        model = model.trained(len(targets), batch, 2000 + len(targets) // 80, 30, chance)
        outputs = model(features)
        for race in np.eye(2):
            tried = [sharpness + race * step for step in (-0.2, -0.1, -0.05, 0, 0.05, 0.1, 0.2)]
            sharpness = min(
                tried, key=lambda each: np.square(margins(outputs, standings, each)[0] - targets).sum()
            )
    return model, sharpness.round(2).tolist()
