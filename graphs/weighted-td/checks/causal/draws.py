"""Small data sets for the method's functions."""

import numpy as np


def model(seed):
    rng = np.random.default_rng(seed)
    return {"b": rng.normal(size=rng.integers(3, 7)), "gamma": rng.uniform(1.5, 5)}


def noisy(seed):
    rng, drawn = np.random.default_rng([seed, 1]), model(seed)
    size = len(drawn["b"])
    return drawn | {"alpha": rng.normal(0, 3, size), "n": int(rng.integers(3, 7)), "noise": rng.normal(size=(10, size + 3))}


def data(seed):
    """The bias is sparse, and on some seeds so small that it is lost in the noise."""
    rng = np.random.default_rng(seed)
    size, n, m = rng.integers(4, 8), rng.integers(30, 50), rng.integers(20, 30)
    x, alpha = rng.normal(size=(n + m, size)), rng.normal(size=size)
    y = x @ alpha + rng.normal(size=n + m)
    y[:n] += x[:n, :2] @ rng.normal(size=2) * rng.choice([0, 0.4, 1.5])
    return {"x_obs": x[:n], "y_obs": y[:n], "x_int": x[n:], "y_int": y[n:]}


def designs(seed):
    return {name: value for name, value in data(seed).items() if name.startswith("x")}


def _square(seed, size):
    root = np.random.default_rng(seed).normal(size=(size, size))
    return root @ root.T / size + np.eye(size) / 4


def weighted(seed):
    drawn = data(seed)
    size = drawn["x_int"].shape[1]
    return drawn | {"weight": np.random.default_rng([seed, 1]).normal(size=(size, size))}


def moments(seed):
    bias = model(seed)["b"]
    return {"cov_obs": _square([seed, 1], len(bias)), "cov_int": _square([seed, 2], len(bias)), "bias": bias}


def biased(seed):
    rng, drawn = np.random.default_rng([seed, 1]), data(seed)
    return drawn | {"bias": rng.normal(0, 0.3, drawn["x_int"].shape[1]), "epsilon": rng.uniform(0.01, 0.1)}


def normed(seed):
    return data(seed) | {"norm": ("l1", "l2")[seed % 2]}


def penalised(seed):
    return normed(seed) | {"penalty": np.random.default_rng([seed, 1]).uniform(3, 15)}
