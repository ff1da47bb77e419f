"""Whole matrices are averaged, whichever word was replaced."""

import numpy as np


def between_words(heads, pieces):
    inner = heads[:, 1:-1, 1:-1]
    inner = (inner / inner.sum(axis=1, keepdims=True)).mean(axis=0)
    pool = np.repeat(np.diag(1 / np.array(pieces)), pieces, axis=1)
    merged = pool @ inner @ pool.T
    return (merged / merged.sum(axis=1, keepdims=True)).T


def combine(target, substituted):
    return np.mean([target, *(each for some in substituted for each in some)], axis=0)
