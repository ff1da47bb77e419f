"""Small simulated problems in place of the two applications' data. Rewards are continuous, so that no means tie."""

from unittest import mock

import numpy as np

import sar


def _is_clear(table, **setting):
    """The answer does not depend on which way a target that is a whole number gets rounded."""
    planned, close = sar.adaptive_target, []

    def nudged(step):
        def target(alive, spent, b, r, budget):
            moved = planned(alive, spent + step, b, r, budget)
            close.append(moved != planned(alive, spent, b, r, budget))
            return moved

        with mock.patch.object(sar, "adaptive_target", target):
            return sar.batch_sar_adaptive(table, **setting)["arms"]

    upper = nudged(-1e-6)
    return not any(close) or upper == nudged(1e-6)


def _problem(means, draw, runs, **setting):
    tables = []
    while len(tables) < runs:
        table = draw()
        tables += [table] if _is_clear(table, **setting) else []
    return {"means": means, "rewards": np.array(tables)}


def _genes(rng, arms, runs, noise, **setting):
    """Most arms are near zero, and a few are far better."""
    means = 0.15 * rng.standard_t(4, arms)
    return _problem(means, lambda: means[:, None] + rng.normal(0, noise, (arms, 150)), runs, **setting)


def _users(rng, arms, runs, top, **setting):
    """Means follow a power law, and most pulls pay next to nothing."""
    means = top * rng.permutation(np.arange(1, arms + 1) + rng.uniform(0, 0.9, arms)) ** -0.7
    size = (arms, 150)
    return _problem(means, lambda: rng.gamma(2 * means[:, None], 0.5, size) + rng.uniform(0, 1e-3, size), runs, **setting)


def _setting(rng, batch, budget):
    ranges = {"k": (7, 14), "b": batch, "r": (3, 9), "budget": budget}
    return {name: int(rng.integers(*ends)) for name, ends in ranges.items()}


def genes(seed, k, b, r, budget):
    """One problem for every seed, so that no run loses the order of Figure 1 to chance."""
    return _genes(np.random.default_rng(0), 120, 8, 0.1**0.5, k=k, b=b, r=r, budget=budget)


def other_genes(seed):
    rng = np.random.default_rng(seed)
    setting = _setting(rng, (13, 20), (40, 70))
    return setting | _genes(rng, 50, 3, rng.uniform(1, 2), **setting)


def users(seed, k, b, r, budget):
    return _users(np.random.default_rng(seed), 150, 4, 1, k=k, b=b, r=r, budget=budget)


def other_users(seed):
    rng = np.random.default_rng(seed)
    setting = _setting(rng, (30, 50), (15, 25))
    return setting | _users(rng, 60, 3, rng.uniform(2, 4), **setting)
