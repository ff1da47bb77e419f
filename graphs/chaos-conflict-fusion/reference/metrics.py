"""Macro averages, in percent."""

import numpy as np


def quality(predicted, labels):
    classes = np.unique(labels)[:, None]
    said, true = predicted == classes, labels == classes
    hits, called, present = (said & true).sum(axis=1), said.sum(axis=1), true.sum(axis=1)
    shares = {
        "acc": predicted == labels,
        "pre": hits / np.maximum(called, 1),
        "rec": hits / present,
        "f1": 2 * hits / (called + present),
    }
    return {name: 100 * share.mean() for name, share in shares.items()}


def auc(values, labels):
    signs = [
        np.sign(np.subtract.outer(column[labels == label], column[labels != label])).mean()
        for label, column in enumerate(values.round(10).T)
    ]
    return 50 * (1 + np.mean(signs))
