"""How a categorical distribution, one to a row, is judged."""

import numpy as np


def smoothness(distributions):
    bins, sigmas = distributions.shape[1], np.arange(1, 101)
    offsets = np.arange(1 - bins, bins)
    kernels = np.exp(-0.5 * (offsets / sigmas[:, None]) ** 2)
    wrapped = kernels[:, bins - 1 :].copy()
    wrapped[:, 1:] += kernels[:, : bins - 1]
    removed = 1 - np.fft.fft(wrapped).real / kernels.sum(axis=1, keepdims=True)
    # By Parseval's theorem, no convolution need be made.
    distances = np.sqrt(np.abs(np.fft.fft(distributions)) ** 2 @ (removed**2).T / bins)
    return distances @ (6 / (np.pi * sigmas) ** 2)


def divergence(truth, predicted):
    return (truth * (np.log(truth + 1e-10) - np.log(predicted + 1e-10))).sum(axis=1).mean()
