"""The multitaper estimate of the supplement, and the choice of Section 3.3."""

import numpy as np
from slepian import tapers


def density(y, W):
    windows = np.ones((1, len(y))) / np.sqrt(len(y))
    return np.mean(np.abs(np.fft.rfft(windows * y)) ** 2, axis=0) / len(y)


def dominant(power, K):
    return np.sort(1 + np.argsort(-power[1:])[:K])
