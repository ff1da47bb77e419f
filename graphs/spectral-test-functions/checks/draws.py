"""Small inputs for the functions."""

import numpy as np

from checks.systems import SYSTEMS, integrated


def state(seed):
    rng = np.random.default_rng(seed)
    system = list(SYSTEMS)[rng.integers(4)]
    return {"system": system, "state": rng.normal(0, 3, len(SYSTEMS[system][1]))}


def noisy(seed):
    rng = np.random.default_rng(seed)
    return {"X": rng.normal([1, 5, -3], [1, 2, 4], (6, 3)), "ratio": rng.uniform(0.1, 1), "noise": rng.normal(size=(6, 3))}


def estimates(seed):
    rng = np.random.default_rng(seed)
    return {name: rng.normal(size=(10, 3)) * (rng.random((10, 3)) < 0.5) for name in ("estimate", "W")}


def series(seed):
    rng = np.random.default_rng(seed)
    N = int(rng.integers(300, 900))
    return {"y": rng.normal(0.3, 1, N), "W": int(rng.integers(3, 60)) / (2 * N)}


def powers(seed):
    rng = np.random.default_rng(seed)
    return {"power": np.append(5, rng.random(14)), "K": int(rng.integers(2, 8))}


def snapshots(seed):
    rng = np.random.default_rng(seed)
    n = int(rng.integers(2, 5))
    return {"Y": rng.normal(1, 1, (int(rng.integers(20, 30)), n)), "dt": rng.uniform(0.01, 0.2),
            "i": int(rng.integers(n)), "indices": np.sort(rng.choice(np.arange(1, 10), 4, replace=False))}


def regression(seed):
    """The columns are small enough for the penalty to matter."""
    rng = np.random.default_rng(seed)
    B = rng.normal(0, 0.04, (16, 9)) + rng.normal(0, 0.04, (16, 1))
    return {"B": B, "a": B @ rng.normal(0, 0.9, 9) + rng.normal(0, 0.02, 16)}


def _observed(rng):
    X = integrated("lorenz", tuple(map(float, rng.uniform(5, 15, 3))), 400, 0.01)
    return {"Y": X + rng.normal(0, 1.5, X.shape), "dt": 0.01}


def chosen(seed):
    rng = np.random.default_rng(seed)
    return _observed(rng) | {"chosen": np.array([np.sort(rng.choice(np.arange(1, 50), 25, replace=False)) for _ in range(3)])}


def observed(seed):
    rng = np.random.default_rng(seed)
    return _observed(rng) | {"bandwidth": int(rng.integers(3, 10)) / 4, "K": int(rng.integers(25, 50))}
