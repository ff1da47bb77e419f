"""The random numbers of a trial."""

import numpy as np


def hypercube(rng, count):
    return (rng.random((count, 2)).argsort(axis=0) + rng.random((count, 2))) / count


def synthetic_numbers(rng, count):
    shape = (count, 4)
    inputs = {"u_train": hypercube(rng, count), "u_test": hypercube(rng, count)}
    return {**inputs, "noise": rng.normal(size=shape), "chance": rng.random(shape), "size": rng.random(shape)}


def energy_numbers(rng, count):
    rows, shape = rng.permutation(768), (count, 2)
    split = {"train": rows[:count], "test": rows[count : 2 * count]}
    return {**split, "chance": rng.random(shape), "size": rng.normal(size=shape)}


def synthetic(seed):
    return synthetic_numbers(np.random.default_rng(0), 100)


def energy(seed):
    return energy_numbers(np.random.default_rng(0), 100)


def fresh(numbers, seed):
    rng = np.random.default_rng(seed)
    effort = {"iterations": int(rng.integers(4, 8)), "inner": 2, "steps": int(rng.integers(6, 12))}
    return {**numbers(rng, int(rng.integers(30, 45))), **effort}


def fresh_synthetic(seed):
    return fresh(synthetic_numbers, seed)


def fresh_energy(seed):
    return fresh(energy_numbers, seed)
