"""Small arguments for the method's functions."""

import numpy as np


def shape(seed):
    """Tall and wide in turn."""
    rng = np.random.default_rng(seed)
    small, large = int(rng.integers(2, 5)), int(rng.integers(6, 12))
    return {"outputs": large, "inputs": small} if seed % 2 else {"outputs": small, "inputs": large}


def normal(seed):
    return {"normal": np.random.default_rng([seed, 1]).normal(size=tuple(shape(seed).values()))}


def with_alpha(seed):
    return normal(seed) | {"alpha": float(np.random.default_rng([seed, 2]).uniform(0.1, 0.9))}


def iteration(seed):
    rng = np.random.default_rng(seed)
    return {"a": float(rng.uniform(1.02, 2.5) if seed % 4 else rng.uniform(0.2, 0.95)), "x": float(rng.uniform(-2, 2))}


def _activations(rng):
    return rng.uniform(0.1, 1, 5) * rng.choice([-1, 1], 5)


def layer(seed):
    rng = np.random.default_rng(seed)
    return {"weights": rng.normal(size=(5, 5)), "x": _activations(rng)}


def noisy_layer(seed):
    rng = np.random.default_rng(seed)
    return {"x": _activations(rng), "sigma": float(rng.uniform(0.1, 0.6))}


def points(seed):
    rng = np.random.default_rng(seed)
    known = rng.uniform([-1, 0], 1, (6, 2))
    known[:4, 1], known[4:, 0] = 0, [-1, 1]
    return {"known": known, "collocation": rng.uniform([-1, 0], 1, (7, 2))}
