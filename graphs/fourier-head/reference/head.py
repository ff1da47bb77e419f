"""Algorithm 1 after its linear layer, whose outputs are `raw`, and the penalty of Section 2.4."""

import numpy as np


def centres(bins):
    return (1 - bins + 2 * np.arange(bins)) / bins


def coefficients(raw):
    a = raw[:, 0::2] + 1j * raw[:, 1::2]
    count = a.shape[1]
    c = np.stack([(a[:, : count - k] * a[:, k:].conj()).sum(axis=1) for k in range(count)], axis=1)
    return {"real": c.real, "imaginary": c.imag}


def density(raw, points):
    c = coefficients(raw)
    angles = np.pi * np.outer(np.arange(1, c["real"].shape[1]), points)
    return 0.5 + (c["real"][:, 1:] @ np.cos(angles) - c["imaginary"][:, 1:] @ np.sin(angles)) / c["real"][:, :1]


def probabilities(raw, bins):
    values = density(raw, centres(bins))
    return values / values.sum(axis=1, keepdims=True)


def penalty(raw, bins, gamma):
    c = coefficients(raw)
    return gamma * 2 * np.pi**2 / bins * (c["real"] ** 2 + c["imaginary"] ** 2) @ np.arange(c["real"].shape[1]) ** 2
