"""Arguments for the method's functions."""

import numpy as np

from checks.emphatic.problems import chain

ALGORITHMS = ["lc-etd1", "lc-etd2", "lc-etd3", "scaled-etd", "etd"]


def _some(seed, names):
    rng = np.random.default_rng(seed)
    steps, runs, width = int(rng.integers(8, 15)), 2, 3
    drawn = {
        "algorithm": ALGORITHMS[rng.integers(5)],
        "decay": rng.uniform(0.1, 0.9),
        "beta": rng.uniform(0.1, 0.9),
        "nu": rng.uniform(0.1, 0.9),
        "features": rng.normal(size=(steps + 1, runs, width)),
        "rewards": rng.normal(size=(steps, runs)),
        "ratios": rng.uniform(0.2, 2, (steps, runs)),
        "discount": rng.uniform(0.6, 0.95),
        "step_size": rng.uniform(0.02, 0.1),
        "bootstrapping": rng.uniform(0.2, 0.9),
    }
    return {name: drawn[name] for name in names.split()}


def followon(seed):
    return _some(seed, "algorithm decay ratios")


def one_step(seed):
    return _some(seed, "algorithm decay features rewards ratios discount step_size")


def multi_step(seed):
    return _some(seed, "beta nu features rewards ratios discount step_size bootstrapping")


def rmsve(seed):
    rng = np.random.default_rng(seed)
    return chain(rng, 5, 3) | {"weights": rng.normal(size=3)}


def fixed_point(seed):
    rng = np.random.default_rng(seed)
    return chain(rng, 5, 2) | {"weighting": rng.uniform(0.5, 1.5, 5)}
