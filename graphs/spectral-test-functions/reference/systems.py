"""The benchmark systems of the supplement."""

import numpy as np

STARTS = {"lorenz": [20, 12, -30], "lotka-volterra": [1, 1], "hyper-lorenz": [5, 8, 12, 21], "jha": [0.1] * 4}


def _field(system, state):
    x, y, *rest = state
    if system == "lotka-volterra":
        return [3 * x - x * y, x * y - 6 * y]
    if system == "lorenz":
        return [10 * (y - x), x * (28 - rest[0]) - y, x * y - 8 / 3 * rest[0]]
    (z, w), (damping, d) = rest, (8 / 3, 1.3) if system == "jha" else (2.667, 1.1)
    return [10 * (y - x) + w, x * (28 - z) - y, x * y - damping * z, d * w - x * z]


def benchmark(system, state):
    return {"start": STARTS[system], "derivative": _field(system, state)}
