"""Drawn arguments for the functions, and drawn bandits for the experiments."""

from math import ceil
from unittest import mock

import numpy as np

import sar


def _int(rng, low, high):
    return int(rng.integers(low, high + 1))


def allocation(seed):
    rng = np.random.default_rng(seed)
    return {"counts": rng.integers(0, 7, _int(rng, 3, 8)), "b": _int(rng, 1, 22), "r": _int(rng, 1, 5)}


def intervals(seed):
    rng = np.random.default_rng(seed)
    n = _int(rng, 6, 12)
    centre, radius = rng.random(n), rng.uniform(0.02, 0.2, n)
    return {"lower": centre - radius, "upper": centre + radius, "k": _int(rng, 1, n - 1)}


def _separated(rng, n, k, length):
    """Rows of 0 and 1 whose means are far apart at the k-th, so that races are short."""
    means = np.concatenate([rng.uniform(0.75, 1, k), rng.uniform(0, 0.25, n - k)])
    return np.array([rng.permutation(np.arange(length) < mean * length) for mean in rng.permutation(means)], float)


def race(seed):
    rng = np.random.default_rng(seed)
    n, b = _int(rng, 4, 7), _int(rng, 2, 12)
    k = _int(rng, 1, n - 1)
    rewards = _separated(rng, n, k, _int(rng, 30, 60))
    return {"rewards": rewards, "k": k, "delta": rng.uniform(0.05, 0.5), "b": b, "r": _int(rng, 1, min(b, 4))}


def ranking(seed):
    rng = np.random.default_rng(seed)
    n = _int(rng, 4, 10)
    return {"means": rng.random(n), "k": _int(rng, 1, n - 1)}


def _batch(rng, n):
    while True:
        b = _int(rng, 2, 15)
        r = _int(rng, 1, b if rng.random() < 0.5 else min(b, 3))
        if ceil(b / r) < n:
            return {"b": b, "r": r}


def bound(seed):
    rng = np.random.default_rng(seed)
    return {"pulls": rng.integers(20, 900, 14), **_batch(rng, 14)}


def _steady(function, arguments):
    """The arguments, unless some ceiling is taken of a whole number, where rounding could decide."""
    close = []

    def watched(value):
        close.append(abs(value - round(value)) < 1e-7 and value > arguments["b"])
        return ceil(value)

    with mock.patch.object(sar, "ceil", watched):
        function(**arguments)
    return None if any(close) else arguments


def schedule(seed):
    rng = np.random.default_rng(seed)
    n = _int(rng, 6, 14)
    return _steady(sar.schedule, {"n": n, **_batch(rng, n), "budget": _int(rng, 300, 900)})


def target(seed):
    rng = np.random.default_rng(seed)
    alive = _int(rng, 4, 7)
    arguments = {"alive": alive, "spent": _int(rng, 0, 90), **_batch(rng, alive), "budget": _int(rng, 300, 900)}
    return _steady(sar.adaptive_target, arguments)


def budgeted(seed):
    """Continuous rewards, so that no two empirical means or gaps tie."""
    rng = np.random.default_rng(seed)
    n = _int(rng, 6, 13)
    rewards = rng.random((n, _int(rng, 40, 70)))
    return {"rewards": rewards, "k": _int(rng, 1, n // 2), **_batch(rng, n), "budget": _int(rng, 90, 160)}


def _sar_problem(function, seed):
    arguments = budgeted(seed)
    # Every target then exceeds b, which is how _steady tells targets from the quotients of b.
    arguments["budget"] += 240
    return _steady(function, arguments)


def sar_problem(seed):
    return _sar_problem(sar.batch_sar, seed)


def adaptive_problem(seed):
    return _sar_problem(sar.batch_sar_adaptive, seed)


def hardness(seed):
    rng = np.random.default_rng(seed)
    n = _int(rng, 5, 12)
    gaps = rng.uniform(0.3, rng.choice([0.4, 0.95]), n - 1)
    return {"gaps": rng.permutation([*gaps, gaps.min()]), **_batch(rng, n)}


def guarantee(seed):
    return hardness(seed) | {"budget": _int(np.random.default_rng([seed, 1]), 200, 900)}


def choice(seed):
    rng = np.random.default_rng(seed)
    return {"means": rng.random(12), "chosen": rng.permutation(12)[: _int(rng, 3, 8)].tolist()}


def means(seed):
    rng = np.random.default_rng(seed)
    n = _int(rng, 30, 90)
    values = rng.permutation((np.arange(n) + rng.uniform(0, 0.8, n)) / n)
    return {"instance": None, "n": n, "k": _int(rng, 3, 20), "delta": rng.uniform(0.02, 0.3), "means": values}


def rewards(seed):
    rng = np.random.default_rng(seed)
    n, k = _int(rng, 4, 6), _int(rng, 1, 3)
    tables = np.array([_separated(rng, n, k, 50) for _ in range(2)])
    setting = {"instance": None, "n": n, "k": k, "delta": rng.uniform(0.2, 0.6)}
    return setting | {"runs": 2, "spacing": 0, "rewards": tables}
