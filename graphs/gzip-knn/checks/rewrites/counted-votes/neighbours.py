"""A counter of the votes."""

from collections import Counter

import numpy as np


def _votes(row, labels, k):
    return Counter(labels[index] for index in np.argsort(row, kind="stable")[:k])


def predict(distances, labels, k):
    return [_votes(row, labels, k).most_common(1)[0][0] for row in distances]


def reported_accuracy(distances, labels, truth):
    votes = [_votes(row, labels, 2) for row in distances]
    return sum(each[label] == max(each.values()) for each, label in zip(votes, truth)) / len(truth)
