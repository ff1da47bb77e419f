"""Small data sets, counts and settings."""

import numpy as np
from curves import cell_chances


def sample(rng, y, features=4):
    return rng.normal(size=(len(y), features)) * (1 + 0.5 * y[:, None]) + 0.7 * y[:, None]


def labelled(seed):
    rng = np.random.default_rng(seed)
    y = (rng.random(rng.integers(30, 200)) < rng.uniform(0.35, 0.65)).astype(int)
    return {"x": sample(rng, y), "y": y, "new": sample(rng, np.tile([1, 0], 300))}


def data_set(seed):
    rng = np.random.default_rng(seed)
    y, test_y = np.tile([1, 0], 80), np.tile([1, 0], 30)
    return {
        "classifier": ("lda", "nb")[rng.integers(2)],
        "x": sample(rng, y),
        "y": y,
        "test_x": sample(rng, test_y),
        "test_y": test_y,
        "sizes": np.array([20, 40, 80, 160]),
    }


def matrices(seed):
    counts = np.random.default_rng(seed).integers(1, 40, (3, 4))
    counts[0, :2] = 0
    return {"counts": counts}


def curve(seed):
    rng = np.random.default_rng(seed)
    gamma = rng.uniform(-0.9, -0.15)
    parameters = np.array([*rng.uniform(0.8, 1.8, 2), *(-rng.uniform(0.6, 1.4, 2) * 30**-gamma), gamma])
    return {"parameters": parameters, "size": int(rng.integers(30, 500)), "prior": rng.uniform(0.2, 0.8)}


def observed(seed):
    rng = np.random.default_rng([seed, 1])
    sizes = 2 * rng.integers(15, 30) * 2 ** np.arange(6)
    chances = np.array([cell_chances(curve(seed)["parameters"], size, 0.5) for size in sizes])
    each = rng.integers(2000, 30000, 6)
    tp, tn = rng.binomial(each, 2 * chances[:, 0]), rng.binomial(each, 2 * chances[:, 3])
    return {"sizes": sizes, "counts": np.stack([tp, each - tn, each - tp, tn], 1)}


def virtual(seed):
    rng = np.random.default_rng(seed)
    return {
        "chances": rng.dirichlet([3] * 4),
        "validation_size": int(rng.integers(10, 90)),
        "alpha": rng.uniform(0.02, 0.3),
    }


def observed_level(seed):
    return {**observed(seed), "alpha": np.random.default_rng([seed, 2]).uniform(0.02, 0.3)}


def means(seed):
    rng = np.random.default_rng(seed)
    return {"sizes": observed(seed)["sizes"], "means": rng.uniform(0.2, 0.8, (6, 4)), "alpha": rng.uniform(0.02, 0.3)}


def setting(seed, classifier):
    rng = np.random.default_rng(seed)
    return {
        "replications": 12 if classifier in ("lda", "nb") else 2,
        "stream": int(rng.integers(10**6)),
        "shift": rng.uniform(0.25, 0.4),
        "variance": rng.uniform(1.1, 1.5),
        "alpha": rng.uniform(0.8, 0.95),
    }
