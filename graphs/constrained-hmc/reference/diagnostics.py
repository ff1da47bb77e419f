import numpy as np


def autocorrelation(series):
    centred = series - series.mean()
    products = np.correlate(centred, centred, "full")[len(series) - 1 :]
    return products / products[0]


def ess_percent(series):
    pairs = autocorrelation(series).reshape(-1, 2).sum(1)
    return 100 / (2 * np.minimum.accumulate(pairs).clip(0).sum() - 1)
