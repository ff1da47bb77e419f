"""How a categorical distribution, one to a row, is judged."""

import numpy as np


def smoothness(distributions):
    bins, total = distributions.shape[1], 0
    offsets = np.arange(1 - bins, bins)
    shifts = (np.arange(bins)[:, None] - np.arange(bins)) % bins
    for sigma in range(1, 101):
        kernel = np.exp(-(offsets**2) / (2 * sigma**2))
        blurred = distributions @ np.bincount(offsets % bins, kernel / kernel.sum())[shifts]
        total = total + 6 / (np.pi**2 * sigma**2) * np.linalg.norm(distributions - blurred, axis=1)
    return total


def divergence(truth, predicted):
    return (truth * (np.log(truth + 1e-10) - np.log(predicted + 1e-10))).sum(axis=1).mean()
