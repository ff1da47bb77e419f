"""The classifiers of Section 4.1."""

import numpy as np

import training

AXES = {"xavier-plus-bn": 0, "xavier-plus-ln": 1}


def _forward(layers, rows, axis):
    seen, squashed, scales = [rows], [], {}
    for number, layer in enumerate(layers[:-1]):
        rows = np.tanh(rows @ layer[:-1] + layer[-1])
        squashed.append(rows)
        if axis is not None and number % 5 == 4:
            scales[number] = np.sqrt(rows.var(axis, keepdims=True) + 1e-3)
            rows = (rows - rows.mean(axis, keepdims=True)) / scales[number]
        seen.append(rows)
    logits = rows @ layers[-1][:-1] + layers[-1][-1]
    return logits - np.logaddexp.reduce(logits, axis=1, keepdims=True), seen, squashed, scales


def log_probabilities(batches, validation, sizes, method, start, rate):
    axis = AXES.get(method)

    def backward(layers, slopes, batch):
        rows, labels = batch
        logs, seen, squashed, scales = _forward(layers, rows.astype(training.FLOAT), axis)
        gradient = np.exp(logs)
        gradient[np.arange(len(labels)), labels] -= 1
        gradient /= len(labels)
        for number in reversed(range(len(layers))):
            if number in scales:
                along = (gradient * seen[number + 1]).mean(axis, keepdims=True) * seen[number + 1]
                gradient = (gradient - gradient.mean(axis, keepdims=True) - along) / scales[number]
            if number < len(squashed):
                gradient *= 1 - squashed[number] ** 2
            slopes[number][:-1], slopes[number][-1] = seen[number].T @ gradient, gradient.sum(axis=0)
            if number:
                gradient = gradient @ layers[number][:-1].T

    layers = training.train(sizes, method, start, rate, batches, backward)
    return _forward(layers, validation.astype(training.FLOAT), axis)[0]
