"""The quantities of Sections 3.1 and 3.2."""

import numpy as np


def limit(a, x):
    for _ in range(2000):
        x = np.tanh(a * x)
    return x


def gains(weights, x):
    return weights @ x / x


def gain_distribution(x, sigma):
    return {"mean": np.ones_like(x), "variance": sigma**2 * (x @ x) / x**2}
