"""The rows of Table 1."""

import numpy as np


def choose_k(windows):
    amplitudes = np.abs(np.fft.rfft(windows[:, 0])).mean(axis=0)
    return int((amplitudes > 0.1 * amplitudes.max()).sum())


def trend_variation(series):
    earlier, later = np.split(series[:, 0], [len(series) * 7 // 10])
    return abs((earlier.mean() - later.mean()) / earlier.mean())


def seasonal_variation(windows):
    amplitudes = np.abs(np.fft.rfft(windows[:, 0]))
    return amplitudes[:, 1:].std(axis=0, ddof=1).sum() / amplitudes[:, 0].mean()
