"""The SOAP optimiser (Vyas and others, 2024): Adam, turned to the gradient's own axes."""

from collections.abc import Iterator

import numpy as np
from threadpoolctl import threadpool_limits

from mooove.solver.simd import Floats

_WARM_UP_STEPS = 50
_MOMENTUM = 0.9
_MEMORY = 0.99
_STEPS_BETWEEN_TURNS = 40


def rates(steps: int, peak_rate: float, first: int = 0) -> Iterator[float]:
    """The learning rate of each step. Meanwhile NumPy keeps to one thread."""
    # More threads only slow matrices this small, and might add them up in another order.
    with threadpool_limits(1):
        for step in range(first, steps):
            yield peak_rate * min((step + 1) / _WARM_UP_STEPS, 1) * (1 - step / steps) ** 1.5


class Soap:
    """Moves one matrix of weights, in place."""

    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._mean = np.zeros_like(weights)
        self._square = np.zeros_like(weights)
        self._covariances = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def arrays(self) -> list[Floats]:
        """All that it remembers, to save or to overwrite."""
        return [self._mean, self._square, *self._covariances, *self._axes]

    def step(self, gradient: Floats, rate: float, number: int) -> None:
        for covariance, side in zip(self._covariances, (gradient, gradient.T), strict=True):
            covariance += (1 - _MEMORY) * (side @ side.T - covariance)
        if number < _STEPS_BETWEEN_TURNS or number % _STEPS_BETWEEN_TURNS == 0:
            self._turn_axes()
        left, right = self._axes
        turned = left.T @ gradient @ right
        self._mean += (1 - _MOMENTUM) * (turned - self._mean)
        self._square += (1 - _MEMORY) * (turned * turned - self._square)
        size = np.sqrt(self._square / (1 - _MEMORY**number)) + 1e-9
        self._weights -= rate * (left @ (self._mean / size) @ right.T)

    def _turn_axes(self) -> None:
        new = [np.linalg.eigh(covariance)[1] for covariance in self._covariances]
        left, right = (old.T @ axes for old, axes in zip(self._axes, new, strict=True))
        self._mean = left.T @ self._mean @ right
        self._square = (left * left).T @ self._square @ (right * right)
        self._axes = new
