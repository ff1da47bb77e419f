"""Noise-free trajectories and true coefficients for the experiments."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np

SYSTEMS = {
    "lorenz": (lambda x, y, z: (10 * (y - x), x * (28 - z) - y, x * y - 8 / 3 * z), (20, 12, -30)),
    "lotka-volterra": (lambda x, y: (3 * x - x * y, x * y - 6 * y), (1, 1)),
    "hyper-lorenz": (
        lambda x, y, z, w: (10 * (y - x) + w, 28 * x - x * z - y, x * y - 2.667 * z, 1.1 * w - x * z), (5, 8, 12, 21)),
    "jha": (
        lambda x, y, z, w: (10 * (y - x) + w, 28 * x - x * z - y, x * y - 8 / 3 * z, 1.3 * w - x * z), (0.1,) * 4),
}


@cache
def integrated(system, start, k, h=0.001):
    field, rows = SYSTEMS[system][0], [start]
    for _ in range(k - 1):
        x = rows[-1]
        a = field(*x)
        b = field(*[u + h / 2 * v for u, v in zip(x, a)])
        c = field(*[u + h / 2 * v for u, v in zip(x, b)])
        d = field(*[u + h * v for u, v in zip(x, c)])
        rows.append([u + h / 6 * (p + 2 * q + 2 * r + s) for u, p, q, r, s in zip(x, a, b, c, d)])
    return np.array(rows, dtype=float)


def coefficients(system):
    field, start = SYSTEMS[system]
    points = list(np.random.default_rng(0).normal(size=(len(start), 40)))
    terms = np.array([np.ones(40), *points, *(a * b for a, b in combinations_with_replacement(points, 2))]).T
    return np.linalg.lstsq(terms, np.array(field(*points)).T, rcond=None)[0].round(9) + 0.0


def of_paper(seed, system):
    return {"X": integrated(system, SYSTEMS[system][1], 10_000), "W": coefficients(system)}


def fresh(seed, system):
    """Most draws slow the system down, so that many true terms are too small to be kept."""
    rng = np.random.default_rng(seed)
    start = tuple(float(x * rng.uniform(0.6, 1.5)) for x in SYSTEMS[system][1])
    slow = rng.random() < 0.7
    pace = rng.uniform(0.02, 0.07) if slow else 1
    return {"X": integrated(system, start, 200 * int(rng.integers(10, 16)), 0.001 * pace),
            "W": pace * coefficients(system), "ratio": rng.uniform(0.05, 0.6), "instances": 3,
            "stream": int(rng.integers(1, 10**6))}
