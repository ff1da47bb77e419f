"""Arguments of functions, and simulated evidence whose sources are reliable in some contexts only."""

import numpy as np


def random_masses(rng, *shape):
    count = 2 ** int(rng.integers(2, 5))
    masses = np.zeros((*shape, count))
    masses[..., 1:] = rng.dirichlet(np.full(count - 1, 0.6), size=shape)
    return masses


def evidence(rng, count, skill):
    """`skill` is the chance that a source favours the true one of three classes, by context and source."""
    contexts, labels = rng.permutation(count) % len(skill), rng.permutation(count) % 5 % 3
    shape = (count, skill.shape[1])
    mistaken = (labels[:, None] + rng.integers(1, 3, shape)) % 3
    favoured = np.where(rng.random(shape) < skill[contexts], labels[:, None], mistaken)
    raw = rng.gamma([0.6, 0.6, 0.3, 0.6, 0.3, 0.3, 0.5] + 3 * np.eye(7)[(1 << favoured) - 1]) + 0.01
    masses = np.zeros((*shape, 8))
    masses[..., 1:] = raw / raw.sum(axis=-1, keepdims=True)
    return {"masses": masses, "labels": labels, "contexts": contexts}


def split(seed, sources, count):
    rng = np.random.default_rng(seed)
    skill = rng.uniform(0.25, 0.6, (3, sources))
    skill[np.arange(3), rng.permutation(sources)[:3]] = rng.uniform(0.7, 0.95, 3)
    return {"train": evidence(rng, count, skill), "test": evidence(rng, count, skill)}


def stated(seed):
    return split(0, 7, 150)


def fresh(seed):
    return split(seed, 7, 60)


def stated_test(seed):
    return {"test": stated(seed)["test"]}


def fresh_test(seed):
    return {"test": fresh(seed)["test"]}


def stated_three(seed):
    return split(0, 3, 240)


def fresh_three(seed):
    return split(seed, 3, 120)


def stated_splits(seed):
    return fresh_splits(0)


def fresh_splits(seed):
    return {"splits": [split([seed, index], 7, 30) for index in range(3)]}


def single(seed):
    return {"mass": random_masses(np.random.default_rng(seed))}


def pair(seed):
    a, b = random_masses(np.random.default_rng(seed), 2)
    return {"a": a, "b": b}


def sources(seed):
    rng = np.random.default_rng(seed)
    return {"masses": random_masses(rng, int(rng.integers(3, 5)))}


def weighted(seed):
    masses = sources(seed)["masses"]
    return {"masses": masses, "weights": np.random.default_rng(seed + 1).dirichlet(np.ones(len(masses)))}


def labelled(seed):
    rng = np.random.default_rng(seed)
    masses = random_masses(rng, 6)
    return {"masses": masses, "label": int(rng.integers(masses.shape[1].bit_length() - 1))}


def rates(rng):
    return {"eta": float(rng.uniform(0.2, 1)), "gamma": float(rng.uniform(0.2, 1))}


def sample(seed):
    rng = np.random.default_rng(seed)
    drawn = evidence(rng, 1, np.full((1, 4), 0.3))
    return {"masses": drawn["masses"][0], "label": int(rng.integers(3)), **rates(rng)}


def past(seed):
    rng = np.random.default_rng(seed)
    return {**evidence(rng, 24, rng.uniform(0.2, 0.7, (2, 3))), **rates(rng)}


def unseen(seed):
    rng = np.random.default_rng(seed)
    drawn = evidence(rng, 90, np.full((2, 3), 0.34))
    return {"masses": drawn["masses"], "contexts": drawn["contexts"], "weights": rng.dirichlet(np.ones(3), 2)}
