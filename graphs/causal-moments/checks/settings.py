"""The data and the fresh settings of the experiments."""

import gzip
from pathlib import Path

import numpy as np

RESPONSES = bytes.fromhex("0000000e00000032")
"""How R's serialisation announces a vector of 50 reals."""


def cholesterol(seed):
    stored = gzip.decompress(Path("data/cholesterol.rda").read_bytes())
    y = np.frombuffer(stored, ">f8", 30, stored.index(RESPONSES) + len(RESPONSES))
    return {"x": np.repeat([1, 2, 4], 10), "y": y.astype(float)}


def few_runs(seed):
    rng = np.random.default_rng(seed)
    return {"runs": int(rng.integers(4, 9)), "stream": int(rng.integers(1, 2**31))}


def small_samples(seed):
    return {**few_runs(seed), "n": int(np.random.default_rng([seed, 1]).integers(15, 40))}


def another_trial(seed):
    rng = np.random.default_rng([seed, 1])
    size = rng.integers(5, 13)
    y = rng.normal(rng.uniform(0, 9, (3, 1)), rng.uniform(0.5, 4, (3, 1)), (3, size))
    return {"x": np.repeat([1, 2, 4], size), "y": y.ravel(), **few_runs(seed)}


def even(seed):
    return {"second": (np.arange(2000) + 0.5) / 2000}


def few(seed):
    rng = np.random.default_rng(seed)
    return {"second": rng.random(9) ** rng.uniform(0.3, 3)}
