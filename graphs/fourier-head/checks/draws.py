"""Small arguments for the method's functions."""

import numpy as np

DATASETS = ("gaussian", "gmm", "gmm-2")


def raw(seed):
    rng = np.random.default_rng(seed)
    return {"raw": rng.normal(size=(3, 2 * rng.integers(3, 7)))}


def at_points(seed):
    return raw(seed) | {"points": np.random.default_rng([seed, 1]).uniform(-1, 1, 5)}


def in_bins(seed):
    """With few bins, the values' sum is no longer the same for every row."""
    return raw(seed) | {"bins": 3 + seed % 14}


def weighted(seed):
    return raw(seed) | {"bins": 13 + seed % 9, "gamma": float(np.random.default_rng([seed, 1]).uniform(0.1, 1))}


def batch(seed):
    rng = np.random.default_rng(seed)
    sizes = {
        "bins": int(rng.integers(9, 14)),
        "frequencies": int(rng.integers(2, 5)),
        "gamma": float(rng.uniform(0.01, 0.05)),
    }
    return sizes | {"x": rng.normal(size=(5, 4)), "labels": rng.integers(9, size=5)}


def distributions(seed):
    rng = np.random.default_rng(seed)
    return {"distributions": rng.dirichlet(np.full(rng.integers(5, 40), 0.5), 3)}


def pair(seed):
    """Some probabilities are as small as the constant in the logarithms."""
    true, predicted = np.random.default_rng(seed).dirichlet(np.full(9, 0.1), (2, 4))
    return {"truth": true, "predicted": predicted}


def values(seed):
    rng = np.random.default_rng(seed)
    edges = np.arange(-4, 5) + rng.integers(3, size=9) / 4
    return {"values": rng.permutation(np.concatenate([rng.uniform(-6, 6, 8), edges, [-7, 7]])), "edges": edges}


def ranges(seed):
    rng = np.random.default_rng(seed)
    whole, dense = [-rng.uniform(10, 20), rng.uniform(10, 20)], [rng.uniform(-3, -1), rng.uniform(1, 5)]
    return {"whole": whole, "dense": dense, "bins": int(rng.integers(25, 40)), "d": float(rng.uniform(0.25, 0.45))}


def numbers(seed):
    rng = np.random.default_rng(seed)
    return {"dataset": DATASETS[seed % 3], "uniform": rng.random((40, 3)), "normal": rng.normal(size=(40, 2))}


def conditions(seed):
    x, y = np.random.default_rng(seed).uniform(-0.6, 0.6, (2, 4))
    return {"dataset": DATASETS[seed % 3], "x": x, "y": y, "bins": 15 + seed % 11}
