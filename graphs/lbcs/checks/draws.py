"""Arguments of the functions."""

import numpy as np

from checks.data import clusters


def labels(seed):
    rng = np.random.default_rng(seed)
    classes = int(rng.integers(3, 8))
    return {"labels": rng.permutation(600) % classes, "classes": classes}


def noisy_labels(seed):
    return labels(seed) | {"uniform": np.random.default_rng([seed, 1]).random((2, 600))}


def _network(rng, count):
    return {"data": clusters(rng, count, 4, 3), "weights": [rng.normal(size=(4, 5)), rng.normal(size=(5, 3))]}


def network(seed):
    return _network(np.random.default_rng(seed), 12)


def network_and_size(seed):
    rng = np.random.default_rng(seed)
    return _network(rng, 41) | {"k": int(rng.integers(5, 25))}


def _problem(rng, count):
    drawn = _network(rng, count)
    return {"data": drawn["data"], "learner": {"weights": drawn["weights"], "steps": 4, "rate": rng.uniform(0.1, 0.3)}}


def masked(seed):
    rng = np.random.default_rng(seed)
    return _problem(rng, 15) | {"mask": (rng.random(15) < rng.choice([0, 0.3, 0.5, 0.7])).astype(int)}


def history(seed):
    rng = np.random.default_rng(seed)
    values = [[rng.uniform(1, 2), int(size)] for size in rng.integers(10, 90, 12)]
    return {"history": values, "epsilon": float(rng.choice([0, 0.15, 0.3, 0.45]))}


def _values(rng):
    """From so few that ties are common."""
    return [[float(rng.choice([0.7, 1.3, 1.9])), int(rng.choice([11, 14, 17]))] for _ in range(3)]


def pair(seed):
    return dict(zip(["first", "second", "limits"], _values(np.random.default_rng(seed))))


def challenge(seed):
    return dict(zip(["candidate", "incumbent", "limits"], _values(np.random.default_rng(seed))))


def table(seed):
    rng = np.random.default_rng(seed)
    n, step = int(rng.integers(2, 5)), rng.uniform(0.7, 1.5)
    return {
        "losses": rng.uniform(1, 2, (2,) * n),
        "origin": rng.normal(0.3, 0.6, n),
        "directions": rng.normal(size=(60, n)),
        "epsilon": rng.uniform(0.05, 0.4),
        "step": step,
        "lowest": step * rng.uniform(0.4, 0.8),
        "restarts": rng.normal(size=(60, n)),
    }


def _grouped(rng):
    group = int(rng.integers(1, 4))
    return _problem(rng, 24 * group) | {"k": int(rng.integers(7, 17)) * group, "group": group}


def searched(seed):
    rng = np.random.default_rng(seed)
    settings = {"epsilon": rng.uniform(0.01, 0.1), "step": rng.uniform(0.4, 0.8)}
    return _grouped(rng) | settings | {"priority": rng.random(24), "directions": rng.normal(size=(8, 24))}


def sampled(seed):
    rng = np.random.default_rng(seed)
    settings = {"weight": float(rng.choice([0, 0.2, 0.5])), "pace": rng.uniform(0.15, 0.4)}
    return _grouped(rng) | settings | {"uniform": rng.random((7, 24))}


def policy(seed):
    rng = np.random.default_rng(seed)
    settings = {"loss": rng.uniform(0.5, 3), "weight": rng.uniform(0.1, 0.9)}
    return settings | {"mask": rng.integers(2, size=7), "chances": rng.uniform(0.1, 0.9, 7)}


def stratified(seed):
    rng = np.random.default_rng(seed)
    count = int(rng.integers(50, 90))
    return {"scores": rng.exponential(size=count), "k": int(rng.integers(12, 40)), "priority": rng.random(count)}
