"""Trains the players' small networks with numpy. `fit_weights.py` supplies the examples."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from casino_desktop.players.search.net import HIDDEN, Layers

# Given a batch's examples, returns their rows of features, and what turns outputs into the loss's gradient.
Batch = Callable[[np.ndarray], tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]]


@dataclass
class Model:
    inputs: np.ndarray  # features by hidden units
    outputs: np.ndarray  # outputs by hidden units

    @staticmethod
    def fresh(features: int, outputs: int, chance: np.random.Generator) -> "Model":
        return Model(chance.normal(0, 0.15, (features, HIDDEN)), chance.normal(0, 0.2, (outputs, HIDDEN)))

    def __call__(self, features: np.ndarray) -> np.ndarray:
        return np.maximum(features @ self.inputs, 0) @ self.outputs.T

    def rounded(self) -> list[list[list[float]]]:
        return [part.round(3).tolist() for part in (self.inputs, self.outputs)]

    def layers(self) -> Layers:
        return Layers(*self.rounded())

    def trained(
        self, examples: int, batch: Batch, steps: int, pull: float, chance: np.random.Generator
    ) -> "Model":
        """Adam with a falling rate. Each weight is pulled toward 0, the less the more examples there are."""
        model = Model(self.inputs.copy(), self.outputs.copy())
        parts = [model.inputs, model.outputs]
        means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
        for step in range(steps):
            chosen = chance.integers(examples, size=256)
            features, gradient_of = batch(chosen)
            hidden = np.maximum(features @ model.inputs, 0)
            errors = gradient_of(hidden @ model.outputs.T) / len(chosen)
            gradients = [features.T @ (errors @ model.outputs * (hidden > 0)), errors.T @ hidden]
            for part, gradient, mean, square in zip(parts, gradients, means, squares, strict=True):
                gradient += pull / examples * part
                mean += 0.1 * (gradient - mean)
                square += max(0.005, 1 / (step + 1)) * (gradient**2 - square)
                part -= 0.01 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-8)
        return model


def softmax(scores: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Over each run of scores, the runs having these sizes."""
    starts = np.cumsum(sizes) - sizes
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    return odds / np.repeat(np.add.reduceat(odds, starts), sizes)


def choices(features: np.ndarray, wanted: np.ndarray, sizes: np.ndarray) -> Batch:
    """Cross-entropy. An example is a run of rows, with the share in which each should be chosen."""
    starts = np.cumsum(sizes) - sizes

    def batch(chosen: np.ndarray) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
        runs = sizes[chosen]
        rows = np.repeat(starts[chosen] - (np.cumsum(runs) - runs), runs) + np.arange(runs.sum())
        return features[rows], lambda scores: (softmax(scores[:, 0], runs) - wanted[rows])[:, None]

    return batch
