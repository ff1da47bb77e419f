"""Reports an ordinary accuracy in place of the best possible one."""

import numpy as np


def leaders(row, labels, k):
    """The labels with the most votes, nearest first."""
    votes = [labels[index] for index in np.argsort(row, kind="stable")[:k]]
    most = max(map(votes.count, votes))
    return [label for label in votes if votes.count(label) == most]


def predict(distances, labels, k):
    return [leaders(row, labels, k)[0] for row in distances]


def reported_accuracy(distances, labels, truth):
    return float(np.mean([label == leaders(row, labels, 2)[0] for row, label in zip(distances, truth)]))
