"""Small problems for the method's functions."""

import numpy as np

from checks.problems import fresh


def _all(seed):
    rng, problem = np.random.default_rng([seed, 1]), fresh(seed)["problem"]
    count, states, actions = problem["training"]["rewards"].shape
    horizon = int(rng.integers(6, 12))
    return problem["training"] | {
        "discount": problem["discount"],
        "initial": problem["initial"],
        "prior": rng.dirichlet(np.ones(count)),
        "horizon": horizon,
        "policy": rng.dirichlet(np.ones(actions), (horizon, states)),
        "actions": rng.integers(actions, size=(horizon, states)),
        "weights": rng.dirichlet(np.full(count * states, 0.3), horizon).reshape(horizon, count, states),
        "natural": bool(seed % 2),
        "step": rng.uniform(1, 8),
        "iterations": int(rng.integers(2, 6)),
    }


def _some(seed, names):
    drawn = _all(seed)
    return {name: drawn[name] for name in names.split()}


def returns(seed):
    return _some(seed, "transitions rewards discount initial policy")


def weights(seed):
    return _some(seed, "transitions prior initial policy")


def gradient(seed):
    return _some(seed, "transitions rewards discount prior initial policy")


def planning(seed):
    return _some(seed, "transitions rewards discount prior horizon")


def weighted(seed):
    return _some(seed, "transitions rewards discount weights")


def started(seed):
    return _some(seed, "transitions rewards discount prior initial") | {"policy": _all(seed)["actions"]}


def known(seed):
    return _some(seed, "transitions rewards discount initial horizon")


def ascent(seed):
    return _some(seed, "transitions rewards discount prior initial horizon natural step iterations")


def rows(seed):
    """Some transitions are listed twice, and some actions never."""
    rng = np.random.default_rng(seed)
    indices = rng.integers([4, 3, 4, 2], size=(30, 4))
    indices[0, 3] = 1
    return {"rows": np.column_stack([indices, rng.random(30), rng.normal(size=30)]), "states": 4, "actions": 3}
