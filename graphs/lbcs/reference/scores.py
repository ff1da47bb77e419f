"""The baselines that rank the examples once."""

import numpy as np

from network import backward, forward


def smallest(values, k):
    return (values.argsort().argsort() < k).astype(int)


def el2n(data, weights):
    return np.linalg.norm(backward(weights, data)[1], axis=1)


def grand(data, weights):
    hidden, errors, inner = backward(weights, data)
    inputs, hidden, errors, inner = (np.linalg.norm(each, axis=1) for each in (data["inputs"], hidden, errors, inner))
    return np.hypot(inputs * inner, hidden * errors)


def moderate(data, weights, k):
    hidden, labels = forward(weights, data["inputs"])[0], data["labels"]
    centres = {label: hidden[labels == label].mean(axis=0) for label in set(labels)}
    distances = np.linalg.norm(hidden - [centres[label] for label in labels], axis=1)
    return smallest(np.abs(distances - np.median(distances)), k)


def ccs(scores, k, priority):
    rows = scores.argsort()[: len(scores) - len(scores) // 10]
    levels = np.digitize(scores[rows], np.linspace(scores[rows].min(), scores[rows].max(), 6)[1:-1])
    mask = np.zeros(len(scores), int)
    for done, stratum in enumerate(sorted((rows[levels == level] for level in range(5)), key=len)):
        mask[stratum] = smallest(priority[stratum], (k - mask.sum()) // (5 - done))
    return mask
