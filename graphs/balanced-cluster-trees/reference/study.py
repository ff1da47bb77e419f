"""The experiments on block models."""

import numpy as np

from baselines import linkage, plus_plus
from binary import as_run
from levels import algorithm5
from measures import balance, costs

# The number of blocks, or None for the biased sizes, and the probability of an edge between blocks.
SETTINGS = {
    "1-left": (None, 0.1),
    "1-right": (5, 0.1),
    "2-left": (None, 0.2),
    "2-right": (None, 0.01),
    "3-left": (10, 0.01),
    "3-right": (15, 0.005),
}


def _sample(half, shrink, rng):
    count, between = SETTINGS[half]
    sizes = rng.integers(16, 64, count) if count else np.array([32, 32, 64, 128, 256]) + rng.integers(-5, 6, 5)
    blocks = np.repeat(np.arange(len(sizes)), sizes // shrink)
    uniform = rng.random((len(blocks), len(blocks)))
    upper = np.triu(uniform < np.where(blocks == blocks[:, None], 0.9, between), 1) * (1 + 1e-6 * uniform.T)
    return upper + upper.T, blocks


def tables(method, half, runs, stream, shrink):
    found = []
    for run in range(runs):
        perturbed, blocks = _sample(half, shrink, np.random.default_rng([stream, run]))
        graph = np.sign(perturbed)
        if method == "BBM":
            tree = as_run(graph, blocks)
        elif method == "L++":
            tree = plus_plus(perturbed, len(set(blocks)))
        else:
            tree = linkage(perturbed, method)
        found.append(balance(graph, tree) | costs(graph, tree))
    return {name: np.mean([row[name] for row in found]) for name in found[0]}


def recover(edges, k):
    return {"tree": algorithm5(edges, k, least=True)}
