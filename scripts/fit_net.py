"""Trains the players' small networks with numpy. `fit_weights.py` supplies the examples."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

# Given a batch's examples, returns their rows of features, and what turns outputs into the loss's gradient.
Batch = Callable[[np.ndarray], tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]]


@dataclass
class Model:
    inputs: np.ndarray  # features by hidden units
    outputs: np.ndarray  # outputs by hidden units

    @staticmethod
    def fresh(features: int, hidden: int, outputs: int, chance: np.random.Generator) -> "Model":
        return Model(chance.normal(0, 0.1, (features, hidden)), chance.normal(0, 0.1, (outputs, hidden)))

    @staticmethod
    def of(numbers: list[list[list[float]]]) -> "Model":
        return Model(*map(np.array, numbers))

    def __call__(self, features: np.ndarray) -> np.ndarray:
        return np.maximum(features @ self.inputs.astype(np.float32), 0) @ self.outputs.T.astype(np.float32)

    def rounded(self) -> list[list[list[float]]]:
        return [part.astype(float).round(3).tolist() for part in (self.inputs, self.outputs)]

    def trained(
        self, examples: int, batch: Batch, steps: int, pull: float, chance: np.random.Generator
    ) -> "Model":
        """Adam with a falling rate. Each weight is pulled back to its start, the less the more examples."""
        model = Model(self.inputs.astype(np.float32), self.outputs.astype(np.float32))
        parts = [model.inputs, model.outputs]
        starts = [part.copy() for part in parts]
        means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
        for step in range(steps):
            chosen = chance.integers(examples, size=256)
            features, gradient_of = batch(chosen)
            hidden = np.maximum(features @ model.inputs, 0)
            errors = gradient_of(hidden @ model.outputs.T).astype(np.float32) / len(chosen)
            gradients = [features.T @ (errors @ model.outputs * (hidden > 0)), errors.T @ hidden]
            for part, start, gradient, mean, square in zip(
                parts, starts, gradients, means, squares, strict=True
            ):
                gradient += pull / examples * (part - start)
                mean += 0.1 * (gradient - mean)
                square += max(0.005, 1 / (step + 1)) * (gradient**2 - square)
                part -= 0.01 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-8)
        return model
