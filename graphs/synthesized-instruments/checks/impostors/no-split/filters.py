"""Local polynomial filters (Definitions 4 and 6)."""

from functools import cache

import numpy as np
from numpy.polynomial import legendre


@cache
def stencil(N, p, h, i0, d):
    centre, half = (N + 1) / 2, (N - 1) / 2
    basis = legendre.legvander((np.arange(1, N + 1) - centre) / half, p - 1)
    wanted = legendre.legval((i0 - centre) / half, legendre.legder(np.eye(p), d)) / (half * h) ** d
    q, r = np.linalg.qr(basis)
    return q @ np.linalg.solve(r.T, wanted)


def _slide(series, weights):
    return np.array([np.correlate(column, weights) for column in series.T]).T


def hat(z, N, p, h, i0, d):
    return _slide(z[1::2], stencil(N, p, 2 * h, i0 - 0.25, d))


def tilde(z, N, p, h, i0, d):
    return _slide(z[1::2], stencil(N, p, 2 * h, i0 - 0.25, d))
