"""The two models of Section 5."""

import numpy as np


def outcome(scm, x, second):
    if scm == "A":
        u = 2 * second - 1
        return -(x + 1) * u * (x * u >= 0)
    return x**2 * second


def sample(scm, first, second):
    x = (first < 0.8).astype(int) if scm == "A" else np.floor(3 * first).astype(int) - 1
    return {"x": x, "y": outcome(scm, x, second)}
