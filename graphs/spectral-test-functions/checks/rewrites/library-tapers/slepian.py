"""Slepian sequences, as eigenvectors of the tridiagonal matrix that commutes with the sinc matrix."""

from functools import cache

import numpy as np


@cache
def tapers(N, W, M):
    from scipy.signal.windows import dpss

    return dpss(N, N * W, M)
