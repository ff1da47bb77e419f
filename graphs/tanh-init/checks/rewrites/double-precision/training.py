"""A network's weights in one array, and Adam on it. A layer's last row is its bias."""

import numpy as np

import initialization

FLOAT = np.float64


def normal(start, layer, outputs, inputs):
    return np.random.default_rng([start, layer]).standard_normal((outputs, inputs))


def _layers(flat, sizes):
    shapes = [(inputs + 1, outputs) for inputs, outputs in zip(sizes, sizes[1:])]
    parts = np.split(flat, np.cumsum([rows * columns for rows, columns in shapes[:-1]]))
    return [part.reshape(shape) for part, shape in zip(parts, shapes)]


def train(sizes, method, start, rate, batches, backward):
    """`backward(layers, slopes, batch)` writes the loss's gradient into `slopes`."""
    weights, slope, mean, square = np.zeros((4, np.dot(np.add(sizes[:-1], 1), sizes[1:])), FLOAT)
    layers, slopes = _layers(weights, sizes), _layers(slope, sizes)
    initial = initialization.proposed if method == "proposed" else initialization.xavier
    for number, layer in enumerate(layers, 1):
        layer[:-1] = initial(normal(start, number, sizes[number], sizes[number - 1])).T
    for step, batch in enumerate(batches, 1):
        backward(layers, slopes, batch)
        mean += 0.1 * (slope - mean)
        square += 0.001 * (slope * slope - square)
        weights -= rate / (1 - 0.9**step) * mean / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)
    return layers
