"""Other settings of the Two-state task, and a stand-in for the Rooms task."""

import numpy as np


def chain(rng, states, width):
    return {
        "transitions": rng.dirichlet(np.ones(states), states),
        "rewards": rng.normal(1, 1, states),
        "features": rng.normal(size=(states, width)),
        "discount": rng.uniform(0.6, 0.9),
    }


def _task(rng):
    return {"target": rng.uniform(0.6, 0.75), "behaviour": rng.uniform(0.35, 0.5), "discount": rng.uniform(0.6, 0.9)}


def _learners(rng, learners, exponents):
    def moved(decay):
        return decay if decay in (0, 1) else rng.uniform(0.1, 0.8)

    return {name: each | {"decay": moved(each["decay"])} | exponents for name, each in learners.items()}


def task(seed):
    return {"task": _task(np.random.default_rng(seed))}


def _runs(rng):
    return {"task": _task(rng), "runs": int(rng.integers(3, 7)), "first_seed": int(rng.integers(1000, 10**6))}


def curves(seed, learners):
    rng = np.random.default_rng(seed)
    return _runs(rng) | {"learners": _learners(rng, learners, {"exponents": [-9, -7, -5]}), "steps": 100 * int(rng.integers(4, 9))}


def ratio_errors(seed, learners):
    rng = np.random.default_rng(seed)
    sizes = {"steps": int(rng.integers(150, 300)), "window": int(rng.integers(60, 100))}
    return _runs(rng) | sizes | {"learners": _learners(rng, learners, {})}


def trade_off(seed, decays):
    rng = np.random.default_rng(seed)
    return {"task": _task(rng), "decays": rng.uniform(0.05, 0.7, len(decays)).tolist(), "length": int(rng.integers(5, 16))}


def _ring(rng, steps, runs):
    """A walk on a ring that sometimes slips. The behaviour policy is uniform, and the features are coarse and overlap."""
    states = 12
    place = np.arange(states)
    arrive = np.array([0.9 * np.eye(states)[(place + move) % states] + 0.1 / states for move in (-1, 0, 1)])
    target = rng.dirichlet(np.full(3, 3.0), states)
    paid = rng.normal(0, 0.3, (states, 3)) + rng.uniform(1, 3) * (place[:, None] < 4)
    visited, actions = [rng.integers(states, size=runs)], rng.integers(3, size=(steps, runs))
    for action in actions:
        visited.append((arrive[action, visited[-1]].cumsum(1)[:, :-1] < rng.random((runs, 1))).sum(1))
    visited = np.array(visited)
    return {
        "transitions": np.einsum("sa,ast->st", target, arrive),
        "rewards": (target * paid).sum(1),
        "features": np.hstack([np.eye(3)[place // 4], np.eye(2)[(place + 2) // 6 % 2][:, :1]]),
        "discount": 0.9,
        "states": visited,
        "received": paid[visited[:-1], actions],
        "ratios": 3 * target[visited[:-1], actions],
    }


def stand_in(seed):
    return {"problem": _ring(np.random.default_rng(0), 600, 8)}


def fresh_stand_in(seed, learners):
    rng = np.random.default_rng(seed)
    return {"problem": _ring(rng, 200, 8), "learners": _learners(rng, learners, {})}
