"""TextLength, the cross-entropy method of Section 6.2, and the mean of the baselines."""

import numpy as np

from compressors import length


def text_length(tests, training):
    lengths = np.array([len(text) for text in training], np.int32)
    return [np.abs(lengths - len(text)) for text in tests]


def cross_entropy(tests, train):
    classes = sorted(set(train["labels"]))
    scores = []
    for name in classes:
        joined = " ".join(text for text, label in zip(train["texts"], train["labels"]) if label == name)
        alone = length(joined, "gzip")
        scores.append([length(f"{joined} {text}", "gzip") - alone for text in tests])
    scores = np.transpose(scores)
    return {"scores": scores, "labels": [classes[index] for index in scores.argmin(axis=1)]}


def baseline_mean(column):
    return np.mean([accuracy for model, accuracy in column.items() if model not in ("TextLength", "gzip")])
