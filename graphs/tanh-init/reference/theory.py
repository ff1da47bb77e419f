"""The quantities of Sections 3.1 and 3.2."""

import numpy as np


def limit(a, x):
    """Bisection, since the iteration itself is slow near a = 1."""
    low, high = 0.0, 1.0
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if np.tanh(a * middle) > middle else (low, middle)
    return np.sign(x) * low


def gains(weights, x):
    return weights @ x / x


def gain_distribution(x, sigma):
    return {"mean": np.ones_like(x), "variance": sigma**2 * (x @ x) / x**2}
