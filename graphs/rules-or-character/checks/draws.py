"""Designs, scales and changed parameters."""

import numpy as np
from scenarios import NAMES, SHARED, VARYING

RANGES = {
    "mu_0": (-0.1, 0.3),
    "sigma_0": (0.85, 1.2),
    "tau": (-2.4, -1.4),
    "k": (0.8, 2.0),
    "m_ref": (5e4, 2e6),
    "n_frag": (1.2, 3.5),
    "delta_mu": (0.4, 1.8),
    "r_sigma": (0.5, 0.95),
    "eps_min": (0.01, 0.08),
    "eps_max_base": (0.1, 0.25),
    "eps_ceiling": (0.3, 0.9),
    "rho_edge": (0.02, 0.3),
    "beta_d": (0.3, 3.0),
    "d_0": (0.1, 0.9),
    "beta_q": (0.2, 2.0),
    "e_0": (0.1, 0.8),
    "p_frag_0": (0.01, 0.15),
    "mu_frag": (-1.0, -0.1),
    "sigma_frag": (0.9, 1.5),
    "eps_frag_factor": (1.0, 4.0),
    "alpha_pl": (1.5, 4.0),
}


def changed(rng):
    return {name: rng.uniform(*ends) for name, ends in RANGES.items() if rng.random() < 0.5}


def pick(seed, *names):
    rng = np.random.default_rng(seed)
    drawn = {"alpha": rng.uniform(0.05, 1), "t": float(round(10 ** rng.uniform(5, 8)))}
    return {"scenario": NAMES[rng.integers(3)], "changes": changed(rng), **{name: drawn[name] for name in names}}


def names(seed):
    rng = np.random.default_rng(seed)
    return {"scenario": NAMES[rng.integers(3)], "names": rng.permutation([*SHARED, *VARYING]).tolist()}


def weight(seed):
    return pick(seed, "alpha")


def scale(seed):
    return pick(seed, "t")


def both(seed):
    return pick(seed, "alpha", "t")


def changes(seed):
    return {"changes": changed(np.random.default_rng(seed))}


def phases(seed):
    return {**changes(seed), "size": 3 + seed % 4}
