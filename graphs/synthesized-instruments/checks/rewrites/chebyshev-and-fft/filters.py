"""Local polynomial filters (Definitions 4 and 6)."""

from functools import cache

import numpy as np
from numpy.polynomial import chebyshev


@cache
def stencil(N, p, h, i0, d):
    centre, half = (N + 1) / 2, (N - 1) / 2
    basis = chebyshev.chebvander((np.arange(1, N + 1) - centre) / half, p - 1)
    wanted = chebyshev.chebval((i0 - centre) / half, chebyshev.chebder(np.eye(p), d)) / (half * h) ** d
    q, r = np.linalg.qr(basis)
    return q @ np.linalg.solve(r.T, wanted)


def _slide(series, weights):
    size = 2 ** int(np.ceil(np.log2(len(series))))
    product = np.fft.rfft(series.T, size) * np.fft.rfft(weights[::-1], size)
    return np.fft.irfft(product, size).T[len(weights) - 1 : len(series)]


def hat(z, N, p, h, i0, d):
    return _slide(z[1::2], stencil(N, p, 2 * h, i0 - 0.25, d))


def tilde(z, N, p, h, i0, d):
    return _slide(z[::2], stencil(N, p, 2 * h, i0 + 0.25, d))
