"""Markov chains under a policy: the paper's small task, errors and fixed points."""

import numpy as np


def two_state(left):
    return {
        "transitions": np.array([[left, 1 - left], [left, 1 - left]]),
        "rewards": np.array([left, 0]),
        "features": np.array([[1.0], [2.0]]),
    }


def stationary(transitions):
    return np.linalg.matrix_power(transitions, 1024)[0]


def rmsve(weights, transitions, rewards, features, discount):
    values = np.linalg.solve(np.eye(len(rewards)) - discount * transitions, rewards)
    return np.sqrt((weights @ features.T - values) ** 2 @ stationary(transitions))


def fixed_point(weighting, transitions, rewards, features, discount):
    weighted = features.T * weighting
    return np.linalg.solve(weighted @ (features - discount * transitions @ features), weighted @ rewards)
