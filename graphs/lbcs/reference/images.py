"""Fashion-MNIST, shrunk, and the two kinds of imperfect supervision."""

import numpy as np


def load(count):
    pixels = np.fromfile("data/train-images-idx3-ubyte", np.uint8, count * 784, offset=16)
    labels = np.fromfile("data/train-labels-idx1-ubyte", np.uint8, count, offset=8)
    blocks = pixels.reshape(count, 7, 4, 7, 4).mean(axis=(2, 4))
    return {"inputs": blocks.reshape(count, 49) / 255 - 0.3, "labels": labels.astype(int)}


def take(data, rows):
    return {key: values[rows] for key, values in data.items()}


def corrupt(labels, classes, uniform):
    shifted = (labels + 1 + (uniform[1] * (classes - 1)).astype(int)) % classes
    return np.where(uniform[0] < 0.3, shifted, labels)


def imbalance(labels, classes):
    kept = []
    for label in range(classes):
        rows = np.flatnonzero(labels == label)
        kept.extend(rows[: int(np.ceil(len(rows) * 0.01 ** (label / (classes - 1)) - 1e-9))])
    return np.sort(kept)
