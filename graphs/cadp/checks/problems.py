"""Multi-model problems whose models disagree, so that it pays to infer the model from the state."""

import numpy as np

SIZES = {"pop": (14, 4, 30), "pops": (12, 4, 12), "inv": (8, 5, 20)}


def _models(rng, states, actions, count):
    """A population that grows at a rate that depends on the model, as does the effect of each dearer treatment."""
    level = np.arange(states)
    effect = rng.uniform(-0.3, 1, (count, 1, actions)) * np.arange(actions) / 2
    centre = level[:, None] + rng.uniform(-1.5, 2.5, (count, 1, 1)) - 2 * effect
    transitions = np.exp(-((level - centre.clip(0, states - 1)[..., None]) ** 2)) + 1e-3 * rng.random(centre.shape + (states,))
    damage = level[:, None] ** 2 * rng.uniform(0.5, 2, (count, 1, 1))
    rewards = 10 * (rng.normal(0, 2, centre.shape) - damage - 9 * np.arange(actions))
    return {"transitions": transitions / transitions.sum(3, keepdims=True), "rewards": rewards}


def _problem(rng, states, actions, count):
    models = _models(rng, states, actions, count)
    chosen = rng.integers(count, size=count + 3)
    test = {"transitions": models["transitions"][chosen], "rewards": models["rewards"][chosen]}
    test["rewards"] = test["rewards"] + rng.normal(0, 5, test["rewards"].shape)
    return {"training": models, "test": test, "initial": rng.dirichlet(np.ones(states)), "discount": 0.9}


def stand_in(seed, domain):
    return {"problem": _problem(np.random.default_rng(list(domain.encode())), *SIZES[domain])}


def fresh(seed):
    rng = np.random.default_rng(seed)
    problem = _problem(rng, rng.integers(7, 13), rng.integers(3, 6), rng.integers(8, 16))
    return {"problem": problem | {"discount": rng.uniform(0.85, 0.97)}, "horizon": int(rng.integers(10, 25)), "unit": 1}


def _with_start(seed, posed, horizon):
    states, actions = posed["problem"]["training"]["rewards"].shape[1:]
    return {"problem": posed["problem"], "horizon": horizon, "drawn": np.random.default_rng(seed).integers(actions, size=(horizon, states))}


def stand_in_start(seed, horizon):
    return _with_start(0, stand_in(seed, "pops"), horizon)


def fresh_start(seed):
    return _with_start(seed, posed := fresh(seed), posed["horizon"])
