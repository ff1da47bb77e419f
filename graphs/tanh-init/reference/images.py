"""Fashion-MNIST's training files."""

import numpy as np


def load(count):
    pixels = np.fromfile("data/train-images-idx3-ubyte", np.uint8, count * 784, offset=16)
    labels = np.fromfile("data/train-labels-idx1-ubyte", np.uint8, count, offset=8)
    return {"inputs": pixels.reshape(count, 784) / 255, "labels": labels.astype(int)}
