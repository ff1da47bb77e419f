"""Noise-free signals for the experiments. They are integrated here, so that no change to a solution moves them."""

import math
from functools import cache

import numpy as np


def _lorenz(t, x, y, z):
    return 10 * (y - x), x * (28 - z) - y, math.sin(2 * math.pi * t) + x * y - 8 / 3 * z


def _van_der_pol(t, x, v, unused):
    return v, 2 * (1 - x * x) * v - x, 0.0


def integrated(section, start, n, h=0.001):
    """Runge-Kutta steps in plain floats, whose rounding is the same on every machine."""
    field, (x, y, z), rows = _van_der_pol if section == "5.3" else _lorenz, map(float, start), []
    for step in range(n):
        t, half = step * h, h / 2
        a = field(t, x, y, z)
        b = field(t + half, x + half * a[0], y + half * a[1], z + half * a[2])
        c = field(t + half, x + half * b[0], y + half * b[1], z + half * b[2])
        d = field(t + h, x + h * c[0], y + h * c[1], z + h * c[2])
        x += h / 6 * (a[0] + 2 * b[0] + 2 * c[0] + d[0])
        y += h / 6 * (a[1] + 2 * b[1] + 2 * c[1] + d[1])
        z += h / 6 * (a[2] + 2 * b[2] + 2 * c[2] + d[2])
        rows.append((x, y, z))
    return np.array(rows)[:, : 1 if section == "5.3" else 3].copy()


@cache
def _printed(oscillator):
    return integrated("5.3", (2, 0, 0), 100_000) if oscillator else integrated("5.1", (-8, 8, 27), 100_000)


def of_paper(seed, section):
    return {"clean": _printed(section == "5.3")}


def elsewhere(rng, section, n):
    start = rng.uniform(-2.5, 2.5, 3) if section == "5.3" else rng.uniform([-15, -15, 10], [15, 15, 40])
    return integrated(section, start, n)


def fresh(seed, section):
    rng = np.random.default_rng(seed)
    clean = elsewhere(rng, section, 2 * int(rng.integers(3000, 5000)))
    return {"clean": clean, "trials": int(rng.integers(3, 6)), "stream": int(rng.integers(1, 10**6))}
