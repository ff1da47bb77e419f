"""Counts words, and does not subtract the length of a class."""

import numpy as np

from compressors import length


def text_length(tests, training):
    lengths = np.array([len(text.split()) for text in training], np.int32)
    return [np.abs(lengths - len(text.split())) for text in tests]


def cross_entropy(tests, train):
    classes = sorted(set(train["labels"]))
    scores = []
    for name in classes:
        joined = " ".join(text for text, label in zip(train["texts"], train["labels"]) if label == name)
        scores.append([length(f"{joined} {text}", "gzip") for text in tests])
    scores = np.transpose(scores)
    return {"scores": scores, "labels": [classes[index] for index in scores.argmin(axis=1)]}


def baseline_mean(column):
    return np.mean([accuracy for model, accuracy in column.items() if model not in ("TextLength", "gzip")])
