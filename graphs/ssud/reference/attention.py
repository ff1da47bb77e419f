"""From attention between tokens to scores between words."""

import numpy as np


def between_words(heads, pieces):
    inner = heads[:, 1:-1, 1:-1]
    inner = (inner / inner.sum(axis=1, keepdims=True)).mean(axis=0)
    pool = np.repeat(np.diag(1 / np.array(pieces)), pieces, axis=1)
    merged = pool @ inner @ pool.T
    return (merged / merged.sum(axis=1, keepdims=True)).T


def combine(target, substituted):
    return np.array([np.mean([each[word] for each in (target, *some)], axis=0) for word, some in enumerate(substituted)])
