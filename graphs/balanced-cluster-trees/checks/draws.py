"""Small graphs and trees for the functions."""

import numpy as np
from binary import tree_of
from levels import algorithm3

from checks.nested import planted, settled


def _graph(rng, whole):
    """A connected graph with blocks of several densities, and whole or real weights."""
    n = int(rng.integers(24, 40))
    blocks = rng.permutation(n) % 6
    blocks[rng.random(n) < 0.15] = rng.integers(6)
    blocks = np.unique(blocks, return_inverse=True)[1]
    chance = np.where(blocks == blocks[:, None], rng.uniform(0.6, 1, 6)[blocks], 0.3 * rng.random(6)[blocks])
    linked = (rng.random((n, n)) < chance) | np.eye(n, k=1, dtype=bool)
    upper = np.triu(linked * (rng.integers(1, 4, (n, n)) if whole else rng.uniform(1, 3, (n, n))), 1).astype(float)
    return upper + upper.T, blocks


def graph(seed):
    return {"graph": _graph(np.random.default_rng(seed), whole=True)[0]}


def parted(seed):
    return dict(zip(("graph", "blocks"), _graph(np.random.default_rng(seed), whole=True)))


def linked(seed):
    rng = np.random.default_rng(seed)
    return {"graph": _graph(rng, whole=False)[0], "method": str(rng.choice(["AL", "SL", "CL"]))}


def embedded(seed):
    rng = np.random.default_rng(seed)
    return {"graph": _graph(rng, whole=False)[0], "d": int(rng.integers(4, 8))}


def measured(seed):
    rng = np.random.default_rng(seed)
    weights = _graph(rng, whole=False)[0]
    roots, merges = list(range(len(weights))), []
    while len(roots) > 1:
        merges.append(sorted(rng.choice(roots, 2, replace=False)))
        roots.remove(merges[-1][1])
    return {"graph": weights, "tree": tree_of(merges)}


def _nested(rng):
    drawn = planted(rng, [2, 5, 14, 70], [0.01, 0.06, 0.25, 0.9])
    if drawn:
        drawn[0][:, 2] = rng.uniform(1, 2, len(drawn[0]))
    return drawn


def triangle(seed):
    rng = np.random.default_rng(seed)
    if not (drawn := _nested(rng)):
        return None
    children = rng.permutation(70) % 50 - 8
    return {"edges": drawn[0], "children": np.maximum(children, -1)}


def stretched(seed):
    drawn = triangle(seed)
    return drawn and drawn | {"merges": algorithm3(**drawn)}


def layered(seed):
    rng = np.random.default_rng(seed)
    if not (drawn := _nested(rng)):
        return None
    rows = [drawn[1][level] for level in ([0], [1], [0, 2], [1, 2])[rng.integers(4)]]
    least = [np.unique(row, return_index=True)[1][row] for row in rows]
    return {"edges": drawn[0], "tree": np.array([*least, np.arange(70)])}


def tall(seed):
    rng = np.random.default_rng(seed)
    if not (drawn := _nested(rng)):
        return None
    setting = {"edges": drawn[0], "k": int(rng.integers(3, 5)), "least": bool(rng.random() < 0.4)}
    return setting if settled(**setting) else None


def gains(seed):
    drops = np.random.default_rng(seed).integers(1, 9, 14).astype(float)
    return {"deltas": np.cumsum(drops)[::-1].copy()}
