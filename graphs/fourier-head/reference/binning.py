"""Bins, and the bin that a value falls in."""

import numpy as np


def quantize(values, edges):
    return np.searchsorted(edges[1:-1], values, side="right")


def mixed_edges(whole, dense, bins, d):
    sparse = int(d * bins)
    below, above = dense[0] - whole[0], whole[1] - dense[1]
    left = int(sparse * below / (below + above))
    return np.concatenate(
        [
            np.linspace(whole[0], dense[0], left, endpoint=False),
            np.linspace(*dense, bins - sparse, endpoint=False),
            np.linspace(dense[1], whole[1], sparse - left + 1),
        ]
    )
