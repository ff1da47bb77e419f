"""Tokens are merged by sums over slices, in single precision."""

import numpy as np


def between_words(heads, pieces):
    inner = heads[:, 1:-1, 1:-1]
    inner = (inner / inner.sum(axis=1, keepdims=True)).mean(axis=0)
    sizes, starts = np.array(pieces, dtype=np.float32), np.cumsum(pieces) - pieces
    merged = np.add.reduceat(np.add.reduceat(inner.astype(np.float32), starts, axis=0), starts, axis=1) / sizes
    return (merged / merged.sum(axis=1, keepdims=True)).T


def combine(target, substituted):
    return np.array([np.mean([each[word] for each in (target, *some)], axis=0) for word, some in enumerate(substituted)])
