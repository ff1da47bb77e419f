"""Generated data: a stand-in for ImageNet, and the variants."""

import numpy as np


def clusters(rng, count, features, classes):
    """The classes take turns, so that none is so small that its examples tie in their distance from its mean."""
    labels = np.concatenate([rng.permutation(classes) for _ in range(count // classes + 1)])[:count]
    inputs = 0.4 * rng.normal(size=(classes, features))[labels] + 0.4 * rng.normal(size=(count, features))
    return {"inputs": inputs, "labels": labels}


def many_classes(seed):
    """The same in every run."""
    return {"data": clusters(np.random.default_rng(4), 700, 10, 30)}


def _fresh(rng, train, classes):
    setup = {"train": train, "test": 400, "classes": classes, "hidden": int(rng.integers(5, 9)), "steps": 6}
    setup |= {"rate": rng.uniform(0.1, 0.2), "step": rng.uniform(0.4, 0.6), "pace": rng.uniform(0.05, 0.15)}
    return {
        "data": clusters(rng, train + 400, int(rng.integers(6, 10)), classes),
        "setup": setup,
        "iterations": int(rng.integers(10, 14)),
        "start": int(rng.integers(2, 10**6)),
    }


def fresh_size(seed):
    rng = np.random.default_rng(seed)
    return _fresh(rng, 120, 6) | {"k": int(rng.integers(20, 50))}


def fresh_trials(seed):
    return fresh_size(seed) | {"trials": 2}


def fresh_sizes(seed, sizes):
    rng = np.random.default_rng(seed)
    return _fresh(rng, 240, 6) | {"sizes": sorted(rng.integers(20, 45, len(sizes)).tolist())}


def fresh_groups(seed):
    rng = np.random.default_rng(seed)
    return _fresh(rng, 120, int(rng.integers(20, 30))) | {"group": int(rng.integers(2, 4))}
