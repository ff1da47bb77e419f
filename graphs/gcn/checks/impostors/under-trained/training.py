"""Stops after a tenth of the epochs."""

import numpy as np
from scipy import sparse

import network


def should_stop(losses, window):
    return len(losses) - 1 - int(np.argmin(losses)) >= window


def glorot(rng, inputs, supports, outputs):
    reach = np.sqrt(6 / (inputs + outputs))
    return rng.uniform(-reach, reach, (inputs, supports, outputs)).astype(np.float32)


def kept(rng, shape, dropout):
    return (rng.random(shape, np.float32) >= dropout) / np.float32(1 - dropout)


def fit(supports, features, labels, train, validation, rng, hidden, dropout, weight_decay, rate, epochs, window):
    features = features.astype(np.float32)
    seen, held = (network.Field(supports, features, nodes) for nodes in (train, validation))
    sizes = [(features.shape[1], hidden), (hidden, labels.max() + 1)]
    weights = [glorot(rng, inputs, len(supports), outputs) for inputs, outputs in sizes]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    losses, dropped = [], sparse.csr_array(seen.features, copy=True)
    for step in range(1, epochs // 10 + 1):
        dropped.data = seen.features.data * kept(rng, dropped.nnz, dropout)
        mask = kept(rng, (seen.inner.shape[0], hidden), dropout)
        gradients = network.gradients_of(seen, dropped, weights, labels[train], weight_decay, mask)
        for weight, mean, square, gradient in zip(weights, means, squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weight -= rate / (1 - 0.9**step) * mean / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)
            # Denormal numbers are slow.
            weight *= abs(weight) > 1e-12
        probabilities = network.propagate(held, held.features, weights)[1]
        losses.append(network.cross_entropy(probabilities, labels[validation]))
        if should_stop(losses, window):
            break
    whole = network.Field(supports, features, np.arange(len(labels)))
    return network.propagate(whole, whole.features, weights)[1].argmax(1)
