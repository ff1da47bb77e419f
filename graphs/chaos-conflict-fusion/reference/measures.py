"""Section 3.2. A mass function lies along the last axis, indexed by bit masks; earlier axes are batches."""

from itertools import combinations

import numpy as np


def members(count):
    """A row for each subset, and a column for each class."""
    return (np.arange(count)[:, None] >> np.arange(count.bit_length() - 1)) & 1


def association(a, b):
    inside = members(a.shape[-1])[1:]
    size = inside.sum(axis=1)
    kernel = 2 * (inside @ inside.T) / (np.outer(size, size) * np.add.outer(size, size))
    return ((a[..., 1:] @ kernel) * b[..., 1:]).sum(axis=-1)


def similarity(a, b):
    shared = association(a, b)
    return shared / (1 - shared + association(a, a) * association(b, b))


def conflict(a, b):
    return 1 - similarity(a, b)


def overall(masses, measure=conflict):
    return np.mean([measure(a, b) for a, b in combinations(np.moveaxis(masses, -2, 0), 2)], axis=0)


def stability(masses):
    pairs = similarity(masses[:, None], masses[None])
    return (pairs.sum(axis=1) - pairs.diagonal()) / (1 - overall(masses))
