"""The experiment of Section 6.2."""

import numpy as np

from policy import algorithm2

COST = 0.1


def regret(a, m, mu, c):
    return np.cumsum((m * (mu - c) - np.minimum(a, m) * mu + c * a).sum(axis=1))


def curves(version, k, runs, sigma, delta, stream):
    regrets, wrong = [], []
    for run in range(runs):
        rng = np.random.default_rng([stream, run])
        m = 10 + np.floor(10 * rng.random(k))
        mu = rng.uniform(1, 11, k)
        noise = sigma * rng.standard_normal((97, k))
        a = algorithm2(m, mu, m.sum() + m.sum() // 10, COST, sigma, delta, noise, version)
        regrets.append(regret(a, m, mu, COST))
        wrong.append((a != m).any(axis=1).sum())
    mean = np.mean(regrets, axis=0)
    return {f"at{x}": mean[x + 1] for x in (20, 50, 95)} | {"slots": np.mean(wrong)}


def contrast(**setting):
    return {version: curves(version, **setting) for version in ("new", "old")}
