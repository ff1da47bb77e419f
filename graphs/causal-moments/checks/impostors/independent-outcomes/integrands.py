"""Probabilities that each point lies between two potential outcomes."""

import numpy as np


def between(start, end):
    """From the distribution functions of the smaller and the larger outcomes, with a row for each coordinate."""
    least, most = np.min(start, axis=0), np.max(end, axis=0)
    lower = np.sum(start, axis=0) - np.sum(end, axis=0) - len(start) + 1
    return {"joint": least * (1 - most), "l": np.maximum(lower, 0), "u": np.minimum(least, 1 - most)}


def cdf(x, y, level, at):
    group = np.sort(y[x == level])
    return np.searchsorted(group, at) / len(group)


def single(x, y, points, i, j):
    return between(cdf(x, y, j, points.T), cdf(x, y, i, points.T))


def pair(x, y, points, i, j, k, h):
    one, two = points.T
    return between([cdf(x, y, j, one), cdf(x, y, h, two)], [cdf(x, y, i, one), cdf(x, y, k, two)])
