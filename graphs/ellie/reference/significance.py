"""The tests of Section 5."""

import numpy as np


def _ranks(values):
    return np.array([(values < value).sum() + ((values == value).sum() + 1) / 2 for value in values])


def omnibus(groups):
    ranks = _ranks(np.concatenate(groups))
    parts = np.split(ranks, np.cumsum([len(group) for group in groups])[:-1])
    between = sum(len(part) * (part.mean() - ranks.mean()) ** 2 for part in parts)
    return between / ranks.var(ddof=1)
