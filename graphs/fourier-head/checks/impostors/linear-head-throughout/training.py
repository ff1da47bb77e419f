"""The perceptron of Section 4 under either head, trained by Adam."""

import numpy as np

import head

FLOAT = np.float64


def _softmax(logits):
    values = np.exp(logits - logits.max(axis=1, keepdims=True))
    return values / values.sum(axis=1, keepdims=True)


def _linear_gradient(raw, labels):
    gradient = _softmax(raw)
    gradient[np.arange(len(labels)), labels] -= 1
    return gradient


def _fourier_gradient(bins, frequencies, gamma):
    """The series of Algorithm 1 is the squared modulus of a polynomial in the a_k, which is easier to differentiate."""
    waves = np.exp(-1j * np.pi * np.outer(np.arange(frequencies + 1), head.centres(bins)))
    basis = np.stack([waves, 1j * waves], axis=1).reshape(-1, bins)
    real, imaginary = basis.real.astype(FLOAT), basis.imag.astype(FLOAT)
    bending = (gamma * 2 * (np.pi * np.arange(bins // 2 + 1) / bins) ** 2).astype(FLOAT)

    def gradient(raw, labels):
        one, other, picked = raw @ real, raw @ imaginary, (np.arange(len(labels)), labels)
        values = one**2 + other**2
        total = values.sum(axis=1)
        pull = 1 / (values[picked] + 1e-5 * total)
        slope = np.zeros_like(values) + (pull * values[picked] / total)[:, None]
        slope[picked] -= pull
        if gamma:
            slope += np.fft.irfft(bending * np.fft.rfft(values), bins)
        return 2 * ((slope * one) @ real.T + (slope * other) @ imaginary.T)

    return gradient


def _layers(flat, sizes):
    shapes = [(inputs + 1, outputs) for inputs, outputs in zip(sizes, sizes[1:])]
    parts = np.split(flat, np.cumsum([rows * columns for rows, columns in shapes[:-1]]))
    return [part.reshape(shape) for part, shape in zip(parts, shapes)]


def _activations(layers, rows):
    found = [rows]
    for layer in layers[:-1]:
        found.append(np.maximum(found[-1] @ layer[:-1] + layer[-1], 0))
    return found, found[-1] @ layers[-1][:-1] + layers[-1][-1]


def predict(inputs, labels, test, bins, frequencies, gamma, steps, batch, rate, start):
    """Each test row's distribution. With no frequencies the head is linear. A layer's last row is its bias."""
    frequencies = 0
    sizes = [inputs.shape[1], 64, 32, 2 * (frequencies + 1) if frequencies else bins]
    weights, slope, mean, square = np.zeros((4, np.dot(np.add(sizes[:-1], 1), sizes[1:])), FLOAT)
    layers, slopes, inputs = _layers(weights, sizes), _layers(slope, sizes), inputs.astype(FLOAT)
    for layer, i, o in zip(layers, sizes, sizes[1:]):
        layer[:] = np.random.default_rng([start, o, i]).uniform(-1, 1, (o, i + 1)).T / i**0.5
    if frequencies:
        layers[-1] /= 1000
    at_head = _fourier_gradient(bins, frequencies, gamma) if frequencies else _linear_gradient
    for step, chosen in enumerate(np.random.default_rng([start, 1]).integers(len(inputs), size=(steps, batch)), 1):
        seen, raw = _activations(layers, inputs[chosen])
        gradient = at_head(raw, labels[chosen]) / batch
        for layer, into, rows in zip(layers[::-1], slopes[::-1], seen[::-1]):
            into[:-1], into[-1] = rows.T @ gradient, gradient.sum(axis=0)
            gradient = gradient @ layer[:-1].T * (rows > 0)
        mean += 0.1 * (slope - mean)
        square += 0.001 * (slope * slope - square)
        weights -= rate / (1 - 0.9**step) * mean / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)
    raw = _activations(layers, test)[1]
    return head.probabilities(raw, bins) if frequencies else _softmax(raw)
