"""The three data sets of Appendix C."""

import numpy as np

import head

SIGMA = 0.1


def _means(dataset, x, y):
    if dataset == "gaussian":
        return y, y
    if dataset == "gmm":
        return np.minimum(x, y) - 0.1, np.maximum(x, y) + 0.1
    return x, y


def triples(dataset, uniform, normal):
    x, other = (1.6 * uniform[:, :2] - 0.8).T
    y = other if dataset == "gmm-2" else x + SIGMA * normal[:, 0]
    z = np.where(uniform[:, 2] < 0.5, *_means(dataset, x, y)) + SIGMA * normal[:, 1]
    return np.column_stack([x, y, z])


def conditional(dataset, x, y, bins):
    values = sum(np.exp(-0.5 * ((head.centres(bins) - mean[:, None]) / SIGMA) ** 2) for mean in _means(dataset, x, y))
    return values / values.sum(axis=1, keepdims=True)
