"""Small bandits, and states that a run might reach."""

import numpy as np


def _constants(rng):
    return {"sigma": rng.uniform(0.4, 1.5), "delta": 10 ** rng.uniform(-3, -1)}


def history(seed):
    rng = np.random.default_rng(seed)
    individual = rng.random((9, 4)) < 0.5
    individual[0], individual[1] = False, True
    plays = rng.integers(1, 12, (9, 4))
    return {"plays": plays, "utilities": rng.normal(20, 8, (9, 4)), "individual": individual, "c": rng.uniform(0.1, 1)}


def _hats(rng, m):
    mu, tau = rng.uniform(0.4, 5, len(m)), rng.integers(1, 9, len(m))
    v = tau + (rng.random(len(m)) < 0.7) * rng.integers(0, 60, len(m))
    return {"mu": mu, "upsilon": m * mu + rng.normal(size=len(m)), "iota": rng.integers(1, 9, len(m)), "v": v}


def state(seed):
    rng = np.random.default_rng(seed)
    m = rng.integers(1, 25, 12)
    return {"hats": _hats(rng, m), "n": int(m.sum() + rng.integers(0, 9))} | _constants(rng)


def slot(seed):
    rng = np.random.default_rng(seed)
    lower = rng.integers(1, 12, 14)
    upper = lower + rng.integers(0, 4, 14)
    last = np.where(rng.random(14) < 0.25, upper + rng.integers(0, 2, 14), lower)
    n = int(lower.sum() + rng.integers(2, 12))
    return {"last": last, "lower": lower, "upper": upper, "hats": _hats(rng, lower), "n": n, "delta": _constants(rng)["delta"]}


def arm(seed):
    rng = np.random.default_rng(seed)
    constants, m = _constants(rng), int(rng.integers(4, 25))
    noise = constants["sigma"] * rng.standard_normal(rng.integers(6, 30))
    drawn = {"m": m, "mu": rng.uniform(1, 4), "n": m + int(rng.integers(3, 30)), "c": rng.uniform(0.1, 0.5)}
    return drawn | constants | {"noise": noise}


def bandit(seed):
    rng = np.random.default_rng(seed)
    constants, k = _constants(rng), int(rng.integers(3, 7))
    m = rng.integers(3, 15, k)
    drawn = {"m": m, "mu": rng.uniform(2, 8, k), "n": int(m.sum() + rng.integers(1, 12)), "c": rng.uniform(0.1, 0.5)}
    noise = constants["sigma"] * rng.standard_normal((40, k))
    return drawn | constants | {"noise": noise, "version": str(rng.choice(["new", "old"]))}


def played(seed):
    rng = np.random.default_rng(seed)
    return {"a": rng.integers(1, 15, (6, 4)), "m": rng.integers(3, 12, 4), "mu": rng.uniform(1, 5, 4), "c": rng.uniform(0.1, 0.5)}
