"""Majority vote and the one-coin Dawid-Skene model."""

import numpy as np
from scipy.special import softmax

import rules


def majority_vote(votes, classes):
    counts = (votes[:, :, None] == np.arange(classes)).sum(1)
    counts = counts + (counts.sum(1, keepdims=True) == 0)
    return counts / counts.sum(1, keepdims=True)


def e_step(votes, accuracies, frequencies):
    classes = len(frequencies)
    right = votes[:, None, :] == np.arange(classes)[:, None]
    wrong = (votes[:, None, :] >= 0) & ~right
    chances = np.maximum(np.r_[accuracies, (1 - accuracies) / (classes - 1)], 1e-300)
    return softmax(np.concatenate([right, wrong], axis=2) @ np.log(chances) + np.log(frequencies), axis=1)


def em(votes, classes):
    distinct, places, counts = rules.patterns(votes)
    features = rules.indicators(distinct, classes) * counts[:, None, None]
    features = features / features.sum((0, 1))
    prediction, old = majority_vote(distinct, classes), np.inf
    for _ in range(3000):
        new = np.tensordot(prediction, features)
        prediction = e_step(distinct, new[:-classes], new[-classes:])
        if abs(new - old).max() < 1e-6:
            break
        old = new
    return prediction[places]


def weights(votes, accuracies, frequencies):
    odds = accuracies * (len(frequencies) - 1) / (1 - accuracies)
    return np.r_[(votes >= 0).sum(0) * np.log(odds), len(votes) * np.log(frequencies)]


def informed(votes, truth):
    """The prediction from the empirical accuracies and class frequencies."""
    found = rules.matrix(votes, truth.shape[1]) @ truth.ravel()
    return e_step(votes, *np.split(found, [votes.shape[1]]))
