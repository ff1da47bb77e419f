import numpy as np


def chain(seed):
    rng = np.random.default_rng(seed)
    states = rng.integers(3, 8)
    return {"uniform": rng.random((4, states, states)), "mismatch": rng.uniform(0.1, 0.9)}


def walks(seed):
    rng = np.random.default_rng(seed)
    transitions, behaviour = rng.dirichlet(np.full(5, 3.0), (2, 5))
    return {"transitions": transitions, "behaviour": behaviour, "uniform": rng.random((30, 4))}


def learnt(seed):
    rng = np.random.default_rng(seed)
    runs, features = rng.integers(5, 10), rng.integers(2, 4)
    return {"biased": rng.normal(0.5, 0.4, (runs, features)), "consistent": rng.normal(0, 1, (runs + 2, features))}
