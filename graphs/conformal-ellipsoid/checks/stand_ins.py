"""Simulated data in place of the data sets of Table 3, each with the same number of targets."""

import numpy as np


def enb(seed):
    return {"order": np.random.default_rng(seed).permutation(768)}


def _data(rng, n, d, k, noise):
    """Targets share a few sources of noise, whose size depends on the features."""
    x = rng.normal(size=(n, d))
    shared = rng.normal(size=(n, 2)) @ rng.normal(size=(2, k)) * np.exp(0.5 * x[:, :1])
    y = np.sin(x @ rng.normal(size=(d, k)) / d) + noise * (shared + 0.4 * rng.normal(size=(n, k)))
    return {"x": x, "y": y, "order": rng.permutation(n)}


def data_set(seed, shape):
    """Rows and features grow with the logarithm of the real ones. No calibration set is a multiple of ten."""
    instances, features, targets = shape
    rng = np.random.default_rng([seed, *shape])
    return _data(rng, int(13 * np.log2(instances)) + 120, int(np.log2(features)), targets, 0.6)


def other(seed):
    rng = np.random.default_rng(seed)
    setting = {"folds": 3, "tested": 2, "trees": int(rng.integers(4, 8)), "beta": rng.uniform(0.05, 0.5), "shape": [200, 3, 2]}
    data = _data(rng, int(rng.integers(200, 260)), 3, int(rng.integers(2, 5)), rng.uniform(2, 4))
    return setting | data | {"epsilon": rng.uniform(0.4, 0.55)}
