"""Small inputs for the functions, and fresh settings for the experiments."""

import numpy as np


def _square(rng, size):
    root = rng.normal(size=(size, size))
    return root @ root.T / size + np.eye(size) / 4


def dynamics(seed):
    rng = np.random.default_rng(seed)
    T, nx, nu = rng.integers(2, 5), rng.integers(2, 4), rng.integers(1, 3)
    return {"A": rng.normal(size=(T, nx, nx)), "B": rng.normal(size=(T, nx, nu))}


def costs(seed):
    rng = np.random.default_rng(seed)
    return {"F": rng.normal(size=(6, 2)), "G": rng.normal(size=(6, 6)), "Q": _square(rng, 6), "R": _square(rng, 2)}


def signals(seed):
    rng = np.random.default_rng(seed)
    T = rng.integers(3, 7)
    return {"u": rng.normal(size=T), "w": rng.normal(size=2 * T + 2)}


def sample(seed):
    rng = np.random.default_rng(seed)
    return {"noise": rng.normal(size=(7, 3, 2)), "rho": rng.uniform(-0.9, 0.9), "part": ("5", "D.2")[rng.integers(2)]}


def gains(seed):
    rng = np.random.default_rng(seed)
    return {"K": rng.normal(size=(2, 6)), "Ko": rng.normal(size=(2, 6)), "mu": rng.normal(size=6)}


def _problem(seed, *names):
    rng = np.random.default_rng(seed)
    T, nx, nu = int(rng.integers(2, 4)), rng.integers(1, 3), rng.integers(1, 3)
    m, n = T * nu, (T + 1) * nx
    Sigma = _square(rng, n)
    drawn = {
        "T": T, "K": rng.normal(size=(m, n)), "Ko": rng.normal(size=(m, n)), "D": _square(rng, m), "Sigma": Sigma,
        "r1": 10 ** rng.uniform(-0.5, 1.3), "r2": 10 ** rng.uniform(-0.5, 1.3), "p": ("1", "2", "inf")[rng.integers(3)],
        "Lambda1": _square(rng, n) / 4, "Lambda2": Sigma + _square(rng, n) / 4, "eta": rng.uniform(0.02, 0.5),
        "epsilon": 10 ** rng.uniform(-3, -1), "most": int(rng.integers(3, 8)),
    }
    return {name: drawn[name] for name in ("Ko", "D", *names)}


def primal(seed):
    return _problem(seed, "K", "Sigma", "r1", "r2", "p")


def dual(seed):
    return _problem(seed, "Lambda1", "Lambda2", "T")


def step(seed):
    return _problem(seed, "Lambda1", "Lambda2", "K", "eta", "Sigma", "r1", "r2", "p")


def program(seed):
    drawn = _problem(seed, "Sigma", "r1", "r2", "p", "T", "epsilon", "most")
    return drawn | {"D": 3 * drawn["D"]}


def iterates(seed):
    rng = np.random.default_rng(seed)
    scale = 10 ** rng.uniform(-0.3, 1)
    pairs = {name: np.array([_square(rng, 3), _square(rng, 3)]) for name in ("Lambda", "Lambda_before")}
    return pairs | {name: np.array([scale * _square(rng, 3)] * 2) for name in ("gradient", "gradient_before")}


def process(seed):
    rng = np.random.default_rng(seed)
    return {"T": int(rng.integers(4, 9)), "rho": rng.uniform(-0.8, 0.8)}


def training(seed):
    rng = np.random.default_rng([seed, 1])
    return process(seed) | {"trials": int(rng.integers(2, 4)), "stream": int(rng.integers(1, 10**6))}


def radius(seed):
    return training(seed) | {"r": np.random.default_rng([seed, 2]).uniform(0.3, 1.5)}


def horizons(seed):
    rng = np.random.default_rng(seed)
    return {"horizons": [int(T) for T in rng.integers(5, 16, 3)], "updates": int(rng.integers(3, 7)),
            "stream": int(rng.integers(1, 10**6))}
