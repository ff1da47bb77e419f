"""Ordinary regression with a Gaussian likelihood."""

import numpy as np
from kernels import chain, cost, gram, kernel, search, sensitivity, start


def regress(x, y, x_test, steps):
    centred = y - y.mean()
    moment = np.outer(centred, centred)

    def covariance(point):
        return gram(x, point[:-1]) + np.exp(2 * point[-1]) * np.eye(len(x))

    def slope(point):
        by_entry = sensitivity(covariance(point), moment)
        return np.append(chain(x, point[:-1], by_entry), 2 * np.exp(2 * point[-1]) * by_entry.trace())

    point = search(lambda at: cost(covariance(at), moment), slope, np.append(start(x), np.log(0.5) / 2), steps)
    return y.mean() + kernel(x_test, x, point[:-1]) @ np.linalg.solve(covariance(point), centred)
