"""The regression of Section 3."""

from itertools import combinations_with_replacement

import numpy as np


def dictionary(Y):
    columns = list(Y.T)
    return np.array([np.ones(len(Y)), *columns, *(a * b for a, b in combinations_with_replacement(columns, 2))]).T


def problem(Y, dt, i, indices):
    k = len(Y)
    cosines = 2 / k * np.fft.rfft(Y[:, i]).imag[indices]
    sines = 2 / k * np.fft.rfft(dictionary(Y).T).real.T[indices]
    return {"B": sines, "a": -2 * np.pi * indices / ((k - 1) * dt) * cosines}


def sparse_fit(B, a):
    kept = np.arange(B.shape[1])
    while True:
        part = B[:, kept]
        values = np.linalg.solve(part.T @ part + 0.001 * np.eye(len(kept)), part.T @ a)
        large = np.abs(values) >= 0.5
        if large.all():
            w = np.zeros(B.shape[1])
            w[kept] = values
            return w
        kept = kept[large]
