"""Probabilities that each point lies between two potential outcomes."""

import numpy as np


def between(start, end):
    """From the distribution functions of the smaller and the larger outcomes, with a row for each coordinate."""
    least, most = np.min(start, axis=0), np.max(end, axis=0)
    lower = 1 - np.sum(1 - np.subtract(start, end), axis=0)
    return {"joint": np.maximum(least - most, 0), "l": np.maximum(lower, 0), "u": np.minimum(least, 1 - most)}


def cdf(x, y, level, at):
    values, counts = np.unique(y[x == level], return_counts=True)
    return np.append(0, counts.cumsum() / counts.sum())[np.digitize(at, values, right=True)]


def single(x, y, points, i, j):
    return between(cdf(x, y, j, points.T), cdf(x, y, i, points.T))


def pair(x, y, points, i, j, k, h):
    one, two = points.T
    return between([cdf(x, y, j, one), cdf(x, y, h, two)], [cdf(x, y, i, one), cdf(x, y, k, two)])
