"""A domain's files as arrays."""

import numpy as np


def _rows(domain, name):
    return np.loadtxt(f"data/{domain}/{name}.csv", delimiter=",", skiprows=1, ndmin=2)


def models(rows, states, actions):
    start, action, end, model = rows[:, :4].astype(int).T
    transitions = np.zeros((model.max() + 1, states, actions, states))
    rewards = np.zeros(transitions.shape[:3])
    np.add.at(transitions, (model, start, action, end), rows[:, 4])
    np.add.at(rewards, (model, start, action), rows[:, 4] * rows[:, 5])
    return {"transitions": transitions, "rewards": rewards}


def load(domain):
    training, first = _rows(domain, "training"), _rows(domain, "initial")
    states, actions = int(training[:, 2].max()) + 1, int(training[:, 1].max()) + 1
    return {
        "training": models(training, states, actions),
        "test": models(_rows(domain, "test"), states, actions),
        "initial": np.bincount(first[:, 0].astype(int), first[:, 1], states),
        "discount": float(np.loadtxt(f"data/{domain}/parameters.csv", delimiter=",", skiprows=1, usecols=1)),
    }
