"""The two algorithms."""

import numpy as np

import bounds


class _Arms:
    """The environment, and all that has been seen of it."""

    def __init__(self, m, mu, c, noise):
        self.m, self.mu, self.c, self.noise = m, mu, c, noise
        self.plays, self.utilities = np.zeros((2, *noise.shape))
        self.individual = np.zeros(noise.shape, bool)
        self.t = 0

    def play(self, individual, lower, upper):
        plays = np.where(individual, lower, upper)
        self.plays[self.t], self.individual[self.t] = plays, individual
        self.utilities[self.t] = np.minimum(plays, self.m) * self.mu + self.noise[self.t] - self.c * plays
        self.t += 1

    def hats(self):
        return bounds.estimates(self.plays[: self.t], self.utilities[: self.t], self.individual[: self.t], self.c)


def algorithm1(m, mu, n, c, sigma, delta, noise):
    arm, lower, upper = _Arms(m, mu, c, noise[:, None]), 1, n
    arm.play(False, lower, upper)
    arm.play(True, lower, upper)
    while arm.t < len(noise) and lower < upper:
        arm.play(arm.t % 2 == 0, lower, upper)
        (lower,), (upper,) = bounds.new(arm.hats(), n, sigma, delta)
    return {"a": arm.plays[: arm.t, 0], "output": upper}


def choose(last, lower, upper, hats, n, delta):
    individual = lower >= upper
    index = bounds.phi(hats["v"], delta) + bounds.phi(hats["iota"], delta)
    for arm in np.argsort(-index, kind="stable"):
        if np.where(individual, lower, upper).sum() <= n:
            break
        individual[arm] = True
    return individual.astype(int)


def algorithm2(m, mu, n, c, sigma, delta, noise, version):
    k, arms = len(m), _Arms(m, mu, c, noise)
    interval = bounds.new if version == "new" else bounds.old
    lower, upper = np.ones(k), np.full(k, n - k + 1)
    for individual in 1 - np.eye(k):
        arms.play(individual, lower, upper)
    hats = arms.hats()
    while arms.t < len(noise) and (lower < upper).any():
        arms.play(choose(arms.plays[arms.t - 1], lower, upper, hats, n, delta), lower, upper)
        hats = arms.hats()
        lower, upper = interval(hats, n, sigma, delta)
    arms.plays[arms.t :] = lower
    return arms.plays
