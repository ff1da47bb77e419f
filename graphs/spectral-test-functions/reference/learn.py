"""Equation 17 for every coordinate."""

import numpy as np
from regression import problem, sparse_fit
from spectrum import density, dominant


def fit(Y, dt, chosen):
    return np.array([sparse_fit(**problem(Y, dt, i, indices)) for i, indices in enumerate(chosen)]).T


def sde(Y, dt, bandwidth, K):
    return fit(Y, dt, [dominant(density(y, bandwidth * dt / 2), K) for y in Y.T])
