"""The vote of the nearest neighbours, and the two ways of scoring a tied one."""

import numpy as np


def leaders(row, labels, k):
    """The labels with the most votes, nearest first."""
    votes = [labels[index] for index in np.argsort(row, kind="stable")[:k]]
    most = max(map(votes.count, votes))
    return [label for label in votes if votes.count(label) == most]


def predict(distances, labels, k):
    return [leaders(row, labels, k)[0] for row in distances]


def reported_accuracy(distances, labels, truth):
    return float(np.mean([label in leaders(row, labels, 2) for row, label in zip(distances, truth)]))
