"""Slepian sequences, as eigenvectors of the tridiagonal matrix that commutes with the sinc matrix."""

from functools import cache

import numpy as np


@cache
def tapers(N, W, M):
    """The first ones are smooth, so the matrix is restricted to polynomials of ample degree."""
    n = np.arange(N)
    basis = np.linalg.qr(np.polynomial.legendre.legvander(np.linspace(-1, 1, N), 2 * M + 30))[0]
    diagonal = basis.T * ((N - 1) / 2 - n) ** 2 @ basis * np.cos(2 * np.pi * W)
    beside = basis[1:].T * (n * (N - n))[1:] @ basis[:-1] / 2
    return np.linalg.eigh(diagonal + beside + beside.T)[1][:, -M:].T @ basis.T
