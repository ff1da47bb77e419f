"""Drawn arguments for the methods, and drawn data sets for the experiment."""

import numpy as np


def _epsilon(rng, count, low=0.05, high=0.45):
    """Midway between two ranks, so that rounding cannot decide which score is taken."""
    return 1 - (np.floor((1 - rng.uniform(low, high)) * count) + rng.uniform(0.1, 0.9)) / count


def _covariances(rng, n, k):
    roots = rng.normal(size=(n, k, k + 2))
    return roots @ roots.swapaxes(1, 2) / k + 0.1 * np.eye(k)


def _correlated(rng, n, k):
    return rng.normal(size=(n, k)) @ rng.normal(size=(k, k)) + rng.normal(0, 0.4, k)


def _start(seed):
    rng = np.random.default_rng(seed)
    return rng, int(rng.integers(20, 50)), int(rng.integers(2, 5))


def threshold(seed):
    rng, n, _ = _start(seed)
    return {"scores": rng.exponential(size=n), "epsilon": _epsilon(rng, n)}


def assess(seed):
    rng, n, _ = _start(seed)
    return {"inside": rng.random(n) < rng.uniform(0.3, 0.9), "volumes": rng.exponential(size=n)}


def scores(seed):
    rng, n, k = _start(seed)
    return {"errors": rng.normal(size=(n, k)), "covariances": _covariances(rng, n, k)}


def volumes(seed):
    rng, _, k = _start(seed)
    return {"covariances": _covariances(rng, 6, k + seed % 3), "radius": rng.uniform(0.5, 3)}


def covariance(seed):
    rng, n, k = _start(seed)
    return {"errors": _correlated(rng, n, k)}


def local(seed):
    rng, n, k = _start(seed)
    scales = rng.uniform(0.3, 3, rng.integers(2, 5))
    x, queries = np.split(rng.normal(size=(n + 6, len(scales))) * scales, [n])
    return {"x": x, "errors": _correlated(rng, n, k), "queries": queries, "neighbours": int(rng.integers(5, 14))}


def blended(seed):
    return local(seed) | {"lam": np.random.default_rng([seed, 1]).uniform(0.55, 0.98)}


def ellipsoid_regions(seed):
    rng, n, k = _start(seed)
    return {
        "cal_errors": rng.normal(size=(n, k)),
        "cal_covariances": _covariances(rng, n, k),
        "test_errors": rng.normal(size=(25, k)),
        "test_covariances": _covariances(rng, 25, k),
        "epsilon": _epsilon(rng, n),
    }


def copula(seed):
    rng, n, k = _start(seed)
    return {"scores": np.abs(_correlated(rng, n, k)), "epsilon": _epsilon(rng, n, low=0.2)}


def rectangle_regions(seed):
    rng, n, k = _start(seed)
    return {
        "cal_errors": rng.normal(size=(n, k)),
        "cal_sigma": rng.uniform(0.5, 2, (n, k)),
        "test_errors": rng.normal(size=(25, k)),
        "test_sigma": rng.uniform(0.5, 2, (25, k)),
        "epsilon": _epsilon(rng, n, low=0.2),
    }


def forest(seed):
    rng, n, k = _start(seed)
    x, queries = np.split(rng.uniform(-3, 3, (n + 6, 3)), [n])
    y = x @ rng.normal(size=(3, k)) + rng.normal(size=(n, k))
    return {"x": x, "y": y, "queries": queries, "trees": int(rng.integers(3, 9)), "seed": int(rng.integers(1000))}


def log_errors(seed):
    rng, n, k = _start(seed)
    x, queries = np.split(rng.uniform(-3, 3, (n + 6, 2)), [n])
    errors = rng.normal(size=(n, k)) * np.exp(x @ rng.normal(0, 0.4, (2, k)))
    return {"x": x, "errors": errors, "queries": queries, "seed": int(rng.integers(1000))}


def data_set(seed):
    """A small curved problem whose noise changes in size and direction, at other significance levels."""
    rng = np.random.default_rng(seed)
    train, calibration, test = (int(rng.integers(low, low + 40)) for low in (120, 80, 90))
    x = rng.uniform(-3, 3, (train + calibration + test, 2))
    noise = rng.normal(size=x.shape)
    noise[:, 1] += rng.uniform(-2, 2) * noise[:, 0] + np.tanh(x[:, 0] * x[:, 1] / rng.uniform(-3, -1)) * noise[:, 0]
    y = np.sin(x @ rng.normal(size=(2, 2))) + rng.uniform(0.6, 2) * noise * np.exp(x @ rng.normal(0, 0.2, (2, 2)))
    return {
        "train": train,
        "calibration": calibration,
        "test": test,
        "trees": int(rng.integers(45, 55)),
        "neighbours": int(rng.integers(12, 30)),
        "lam": rng.uniform(0.6, 0.9),
        "beta": rng.uniform(0.05, 0.5),
        "epsilons": [float(_epsilon(rng, calibration, low, low + 0.08)) for low in (0.06, 0.15, 0.25, 0.35, 0.45)],
        "x": x,
        "y": y,
    }
