"""Small inputs for the functions."""

import asor
import kernels
import numpy as np

from checks import trials


def problem(seed):
    rng = np.random.default_rng(seed)
    count, width = rng.integers(7, 14), rng.integers(1, 4)
    x, x_test = rng.uniform(-2, 2, (count, width)), rng.uniform(-2, 2, (3, width))
    y = np.sin(x.sum(axis=1)) + rng.normal(1, 0.3, count) + (rng.random(count) < 0.25) * rng.normal(0, 5, count)
    phi, w = rng.uniform(-0.7, 0.5, width + 1), rng.uniform(0.05, 1.2, count)
    sigma2, b, m = rng.uniform(0.2, 1), rng.uniform(1, 25), rng.normal()
    k = kernels.gram(x, phi)
    f = asor.latent(k, y, w, sigma2, m)
    q = asor.multipliers(y, f["mu"], f["c"], sigma2, b)
    d = f["c"] + np.outer(f["mu"] - m, f["mu"] - m)
    model = {"phi": phi, "m": m, "sigma2": sigma2, "b": b, "w": w, **f}
    return {"x": x, "x_test": x_test, "y": y, "k": k, "d": d, "model": model, **q, **model}


def pick(seed, names):
    drawn = problem(seed)
    return {name: drawn[name] for name in names.split()}


def inputs(seed):
    return pick(seed, "x")


def latent(seed):
    return pick(seed, "k y w sigma2 m")


def multipliers(seed):
    return pick(seed, "y mu c sigma2 b")


def noise(seed):
    return pick(seed, "w s")


def rate(seed):
    return pick(seed, "omega s sigma2 b")


def level(seed):
    return pick(seed, "k mu")


def objective(seed):
    return pick(seed, "x phi d")


def descend(seed):
    """Most draws are larger and near a minimum, where steps are refused."""
    rng, drawn = np.random.default_rng([seed, 1]), objective(seed)
    if rng.random() < 0.6:
        drawn["x"] = rng.uniform(-3, 3, (rng.integers(30, 60), drawn["x"].shape[1]))
        drawn["d"] = kernels.gram(drawn["x"], drawn["phi"] + rng.normal(0, 0.01, len(drawn["phi"])))
    return {**drawn, "inner": int(rng.integers(1, 5))}


def fit(seed):
    """Some draws keep the kernel fixed and run until they converge."""
    rng = np.random.default_rng([seed, 1])
    if rng.random() < 0.4:
        return {**pick(seed, "x y"), "iterations": 1000, "inner": 0}
    return {**pick(seed, "x y"), "iterations": int(rng.integers(2, 6)), "inner": int(rng.integers(1, 3))}


def predict(seed):
    return pick(seed, "x model x_test")


def regress(seed):
    return {**pick(seed, "x y x_test"), "steps": 3 + seed % 8}


def points(seed):
    return {"x": np.random.default_rng(seed).uniform(-3, 3, (4, 2))}


def synthetic(seed):
    rng = np.random.default_rng(seed)
    return {**trials.synthetic_numbers(rng, 6), "p_out": rng.uniform(0.2, 0.7)}


def energy(seed):
    rng = np.random.default_rng(seed)
    return {**trials.energy_numbers(rng, 25), "p_out": rng.uniform(0.2, 0.7)}
