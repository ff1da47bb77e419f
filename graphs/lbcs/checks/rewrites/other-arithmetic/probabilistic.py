"""A coarser bisection."""

import numpy as np

from network import Adam, objectives


def gradient(loss, mask, chances, weight):
    return (1 - weight) * loss * (mask - chances) / (chances * (1 - chances)) + weight


def norms(loss, mask, chances, weight):
    return (1 - weight) * np.linalg.norm(gradient(loss, mask, chances, 0)), weight * np.sqrt(len(mask))


def _project(chances, budget):
    low, high = 0, chances.max()
    for _ in range(35):
        middle = (low + high) / 2
        low, high = (middle, high) if (chances - middle).clip(0.01, 0.99).sum() > budget else (low, middle)
    return (chances - high).clip(0.01, 0.99)


def select(data, learner, k, group, weight, pace, uniform):
    chances, adam = np.full(uniform.shape[1], k / len(data["labels"])), Adam()
    for t, row in enumerate(uniform[:-1]):
        mask = row < chances
        loss = objectives(data, learner, np.repeat(mask, group))[0]
        rate = pace * (1 + np.cos(np.pi * t / (len(uniform) - 1))) / 2
        chances = _project(chances - rate * adam.direction(gradient(loss, mask, chances, weight)), k / group)
    return {"chances": chances, "mask": np.repeat(uniform[-1] < chances, group).astype(int)}
