"""Small laws, partitions and settings."""

import itertools
import math

import numpy as np
from schedules import cardinalities, odds


def law(rng):
    shape = rng.integers(2, 4, rng.integers(3, 6))
    return rng.dirichlet(np.full(shape.prod(), 0.7)).reshape(shape)


def coefficients(rng):
    return np.append(0, np.cumsum(rng.gamma(0.8, 1, rng.integers(8, 20))))


def interval(rng):
    return {"p": rng.uniform(0.04, 0.3), "q": rng.uniform(0.6, 0.95)}


def edges(rng, count):
    return np.sort(rng.uniform(0.02, 0.98, count + 1))


def tail(rng):
    return {"alpha": rng.uniform(4, 8), "b_alpha": rng.uniform(0.3, 2), "eta": rng.uniform(0.01, 0.2)}


def table(seed):
    return {"table": law(np.random.default_rng(seed))}


def size(seed):
    return {"d": int(np.random.default_rng(seed).integers(4, 40))}


def noisy(seed):
    return {**size(seed), "eta": np.random.default_rng([seed, 1]).uniform(0.02, 0.4)}


def clusters(seed):
    rng = np.random.default_rng(seed)
    return {"d": int(rng.integers(4, 12)), "m": int(rng.integers(2, 9)), "eta": rng.uniform(0.02, 0.2)}


def subspace(seed):
    rng = np.random.default_rng(seed)
    return {"d": int(rng.integers(14, 30)), "k": int(rng.integers(3, 12))}


def profile(seed):
    return {"coefficients": coefficients(np.random.default_rng(seed))}


def mass(seed):
    return {**profile(seed), **interval(np.random.default_rng([seed, 1]))}


def card_mass(seed):
    return {**profile(seed), "a": seed % 4, "b": 6 + seed % 3}


def density(seed):
    return {**profile(seed), "lam": np.random.default_rng([seed, 1]).uniform(-3, 3, 4)}


def closed_form(seed):
    return {**size(seed), "lam": np.random.default_rng([seed, 1]).uniform(-4, -1, 4)}


def bounds(seed):
    return {**profile(seed), "sizes": [1 + seed % 2, 4 + seed % 3, 8]}


def times(seed):
    rng = np.random.default_rng(seed)
    return {**dict(zip(("start", "end"), interval(rng).values())), "rho": rng.uniform(0.2, 1)}


def sizes(seed):
    """Draws in which rounding could decide a step are passed over."""
    rng = np.random.default_rng(seed)
    d, first = int(rng.integers(40, 120)), int(rng.integers(1, 5))
    drawn = {"d": d, "first": first, "last": d - int(rng.integers(1, 5)), "budget": int(rng.integers(10, 16))}
    step = math.log(odds(drawn["last"] / d) / odds((first + 1) / d)) / drawn["budget"]
    clock = np.log(odds(np.arange(1, d) / d))
    near = (np.abs(clock - clock[a] - step).min() < 1e-7 for a, _ in itertools.pairwise(cardinalities(**drawn)))
    return None if any(near) else drawn


def partition(seed):
    rng = np.random.default_rng(seed)
    count = int(rng.integers(3, 6))
    return {"edges": edges(rng, count), "masses": rng.lognormal(0, 2, count), "budget": int(rng.integers(42, 70))}


def candidates(seed):
    rng = np.random.default_rng(seed)
    return {"edges": edges(rng, 12), "masses": rng.lognormal(0, 1.5, 12), "blocks": int(rng.integers(2, 6))}


def trajectory(seed):
    rng = np.random.default_rng(seed)
    drawn = law(rng)
    return {"table": drawn, "z": rng.integers(drawn.shape), "u": rng.random(drawn.ndim), **interval(rng)}


def statistics(seed):
    rng = np.random.default_rng(seed)
    return {"statistics": rng.lognormal(-0.5, 1.2, rng.integers(20, 60)), **interval(rng), **tail(rng)}


def certified(seed):
    rng, drawn = np.random.default_rng([seed, 1]), partition(seed)
    rows = rng.lognormal(-1.5, 1.2, (len(drawn.pop("masses")), 30))
    return {**drawn, "statistics": rows, **tail(rng)}


def figure1(seed):
    rng = np.random.default_rng(seed)
    return {"d": int(rng.integers(12, 50)), "eta": rng.uniform(0.03, 0.35), "points": rng.uniform(-3, 0, 2).tolist()}


def figure2(seed):
    rng = np.random.default_rng(seed)
    return {"d": 4 * int(rng.integers(3, 7)), "eta": rng.uniform(0.02, 0.1)}


def figure3(seed):
    rng = np.random.default_rng(seed)
    return {"deltas": rng.integers(3, 90, 3).tolist(), "points": rng.uniform(-4, -1, 3).tolist()}


def figure4(seed):
    return {**figure2(seed), "cells": 10 + seed % 7, "blocks": 2 + seed % 3}


def figure5(seed):
    rng = np.random.default_rng(seed)
    return {"d": int(rng.integers(6, 20)), "points": [rng.uniform(-3, -1), rng.uniform(1, 3)]}


def figure6(seed):
    drawn = subspace(seed)
    return {**drawn, "point": math.log(odds(drawn["k"] / drawn["d"])) + np.random.default_rng([seed, 1]).normal(0, 0.3)}
