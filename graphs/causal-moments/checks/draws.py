"""Small inputs for the functions."""

import numpy as np


def groups(rng):
    x = rng.permutation(np.repeat([-1, 0, 2, 3], rng.integers(4, 9, 4)))
    return {"x": x, "y": rng.normal(rng.normal(0, 1.5, 5)[x], rng.uniform(0.3, 2, 5)[x])}


def levels(rng, names):
    return dict(zip(names, rng.permutation([-1, 0, 2, 3]).tolist()))


def pointed(seed, order, names):
    """Rounding makes some points equal to outcomes."""
    rng = np.random.default_rng(seed)
    data = groups(rng)
    points = rng.normal(0, 1.5, (60, 1)) + rng.normal(0, 0.5, (60, order))
    return {"x": data["x"], "y": data["y"].round(1), "points": points.round(1), **levels(rng, names)}


def single(seed):
    return pointed(seed, 1 + seed % 4, "ij")


def pair(seed):
    return pointed(seed, 2, "ijkh")


def moment(seed):
    rng = np.random.default_rng(seed)
    return {**groups(rng), "unit": rng.random((200, rng.integers(1, 5))), **levels(rng, "ij")}


def product(seed):
    rng = np.random.default_rng(seed)
    return {**groups(rng), "unit": rng.random((200, 2)), **levels(rng, "ijkh")}


def tau(seed):
    rng = np.random.default_rng(seed)
    names, vanishing = ("sigma_l", "sigma", "sigma_u"), rng.random() < 0.4
    both = np.sort(rng.normal(rng.normal(), 0.6, 3)) * (0.005 if vanishing else 1)
    one, other = np.sort(rng.uniform(0.3, 3, (2, 3)))
    one[0] *= not vanishing
    return {key: dict(zip(names, row.tolist())) for key, row in {"both": both, "one": one, "other": other}.items()}


def numbers(seed, scm):
    first, second = np.random.default_rng(seed).random((2, 60))
    return {"scm": scm, "first": first, "second": second}


def model_a(seed):
    return numbers(seed, "A")


def model_b(seed):
    return numbers(seed, "B")
