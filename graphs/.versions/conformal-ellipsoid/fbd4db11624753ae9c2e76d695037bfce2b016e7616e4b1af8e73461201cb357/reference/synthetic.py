"""Two linear targets whose noise is correlated differently in each corner of the square."""

import numpy as np

SLOPES = np.array([[0.7, 0.3], [0.2, 0.8]])
CORNERS = np.array([[-5, 5], [5, 5], [-5, -5], [5, -5]])
FALLING = [[0.1, -0.09], [-0.09, 0.1]]
RISING = [[0.1, 0.09], [0.09, 0.1]]


def anchor_weights(x, anchors, xi):
    closeness = (np.linalg.norm(x[:, None] - anchors, axis=2) + xi) ** -4
    return closeness / closeness.sum(axis=1, keepdims=True)


def noise_covariances(x, xi):
    return np.tensordot(anchor_weights(x, CORNERS, xi), [FALLING, RISING, RISING, FALLING], axes=1)


def targets(x, normal, xi):
    return x @ SLOPES.T + np.einsum("nij,nj->ni", np.linalg.cholesky(noise_covariances(x, xi)), normal)
