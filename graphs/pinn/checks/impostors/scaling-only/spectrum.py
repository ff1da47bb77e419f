"""Spectra of the Hessian, as it is and after L-BFGS has preconditioned it."""

import numpy as np


def unroll(steps, changes):
    inverse = 1 / (steps * changes).sum(1, keepdims=True)
    y, v = inverse * changes, steps.copy()
    for i, step in enumerate(steps):
        v[i] -= y[:i] @ step @ v[:i]
    return {"y": y, "v": v, "s": np.sqrt(inverse) * v}


def product(matrix, y, v, s, gamma, vector):
    first, second = np.split(vector, [y.shape[1]])
    image = matrix @ (np.sqrt(gamma) * (first - y @ first @ v) + second @ s)
    return np.r_[np.sqrt(gamma) * (image - v @ image @ y), s @ image]


class Preconditioned:
    def __init__(self, matrix, steps, changes):
        self.parts = unroll(steps, changes) | {"matrix": matrix, "gamma": steps[0] @ changes[0] / (changes[0] @ changes[0])}

    def __matmul__(self, vector):
        size = self.parts["y"].shape[1]
        return np.r_[self.parts["gamma"] * (self.parts["matrix"] @ vector[:size]), vector[size:] / 2]


def quadrature(matrix, probe, count):
    basis, images = [], []
    for _ in range(count):
        basis.append(probe / np.linalg.norm(probe))
        images.append(matrix @ basis[-1])
        probe = images[-1]
        for _ in range(2):
            probe = probe - np.array(basis) @ probe @ np.array(basis)
    nodes, vectors = np.linalg.eigh(np.array(basis) @ np.array(images).T)
    return {"nodes": nodes, "weights": vectors[0] ** 2}
