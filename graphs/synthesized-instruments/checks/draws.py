"""Small inputs for the functions."""

import numpy as np

from checks.signals import elsewhere

SECTIONS = ("5.1", "5.2", "5.3")


def _section(seed):
    return SECTIONS[np.random.default_rng([seed, 9]).integers(3)]


def length(seed):
    return {"section": _section(seed), "n": int(np.random.default_rng(seed).integers(150, 300))}


def points(seed):
    rng, section = np.random.default_rng(seed), _section(seed)
    return {"section": section, "t": rng.uniform(0, 3, 4), "g": rng.normal(size=(4, 2 if section == "5.3" else 3))}


def clean(seed):
    return {"section": _section(seed), "clean": elsewhere(np.random.default_rng(seed), _section(seed), 2400)}


def square(seed):
    rng = np.random.default_rng(seed)
    matrix = rng.normal(size=(4, 4))
    return {"matrix": matrix, "lam": rng.uniform(*np.linalg.svd(matrix)[1][[3, 0]])}


def rows(seed):
    rng = np.random.default_rng(seed)
    return {"rows": rng.normal(0, 3, (5, 3)), "mu": rng.uniform(1, 9)}


def window(seed):
    """One draw in three is as ill-conditioned as the paper's own."""
    rng = np.random.default_rng(seed)
    N, p = (int(rng.integers(90, 110)), int(rng.integers(55, 66))) if rng.random() < 1 / 3 else (
        int(rng.integers(8, 14)), int(rng.integers(3, 7)))
    return {"N": N, "p": p, "h": rng.uniform(0.3, 0.9), "i0": N / 2 + rng.uniform(-1, 2), "d": int(rng.integers(3))}


def _filter(rng):
    return {"N": int(rng.integers(6, 11)), "p": int(rng.integers(3, 6)), "h": rng.uniform(0.05, 0.2)}


def filtered(seed):
    rng = np.random.default_rng(seed)
    return _filter(rng) | {"z": rng.normal(size=(28, 2)), "i0": rng.uniform(2, 6), "d": int(rng.integers(3))}


def measured(seed):
    rng, section = np.random.default_rng(seed), _section(seed)
    z = rng.normal(0, 0.5, (2 * int(rng.integers(25, 35)), 1 if section == "5.3" else 3)).cumsum(axis=0)
    return _filter(rng) | {"section": section, "z": z}


def bounded(seed):
    return measured(seed) | {"mu": np.random.default_rng([seed, 1]).uniform(2, 9)}


def regularised(seed):
    return bounded(seed) | {"lam": np.random.default_rng([seed, 2]).uniform(3, 30)}


def sample(seed):
    rng = np.random.default_rng(seed)
    truth = rng.normal(size=(3, 2))
    return {"estimates": truth + rng.normal(0.2, 0.3, (5, 3, 2)), "truth": truth}
