"""The statistic from rank sums, with the correction for ties."""

import numpy as np


def _ranks(values):
    return np.array([(values < value).sum() + ((values == value).sum() + 1) / 2 for value in values])


def omnibus(groups):
    ranks = _ranks(np.concatenate(groups))
    parts = np.split(ranks, np.cumsum([len(group) for group in groups])[:-1])
    count, ties = len(ranks), np.unique(ranks, return_counts=True)[1]
    plain = 12 / (count * (count + 1)) * sum(part.sum() ** 2 / len(part) for part in parts) - 3 * (count + 1)
    return plain / (1 - (ties**3 - ties).sum() / (count**3 - count))
