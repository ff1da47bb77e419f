"""The simulation's coefficients. The paper draws them once, with R's generator at seed 1, and its numbers depend on them."""

import numpy as np
from scipy.special import ndtri


def _normals_of_r(count):
    state, words = 1, []
    for _ in range(50 + 625):
        state = (69069 * state + 1) % 2**32
        words.append(state)
    twister = np.random.MT19937()
    twister.state = {"bit_generator": "MT19937", "state": {"key": np.array(words[51:], np.uint32), "pos": 624}}
    first, second = twister.random_raw(2 * count).reshape(count, 2).T / 2**32
    return ndtri((np.floor(2**27 * first) + second) / 2**27)


def of_paper(seed, confounding):
    confounded = 5 if confounding == "sparse" else 30
    normals = _normals_of_r(confounded + 30)
    return {"b": np.pad(normals[:confounded], (0, 30 - confounded)), "alpha": 3 * normals[confounded:]}


def fresh(seed):
    rng = np.random.default_rng(seed)
    size = rng.integers(5, 10)
    b = rng.normal(size=size) * (rng.permutation(size) < rng.integers(2, size + 1))
    counts = {"n": int(rng.integers(40, 120)), "m": int(rng.integers(30, 60)), "runs": 5, "stream": seed}
    return {"b": b, "alpha": rng.normal(0, 3, size), "gamma": rng.uniform(8, 16)} | counts
