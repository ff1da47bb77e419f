"""The kernel, and the descent on its parameters."""

import numpy as np

JITTER = 1e-3


def kernel(left, right, phi):
    left, right = left / np.exp(phi[1:]), right / np.exp(phi[1:])
    return np.exp(2 * phi[0] + left @ right.T - np.add.outer((left**2).sum(axis=1), (right**2).sum(axis=1)) / 2)


def gram(x, phi):
    return kernel(x, x, phi) + JITTER * np.exp(2 * phi[0]) * np.eye(len(x))


def start(x):
    first, second = np.triu_indices(len(x), 1)
    median = np.median(np.linalg.norm(x[first] - x[second], axis=1))
    return np.append(0.0, np.full(x.shape[1], np.log(0.2 * median)))


def cost(k, moment):
    return (np.linalg.solve(k, moment).trace() + np.linalg.slogdet(k)[1]) / 2


def sensitivity(k, moment):
    """The derivative of `cost` in each entry of `k`."""
    inverse = np.linalg.inv(k)
    return (inverse - inverse @ moment @ inverse) / 2


def chain(x, phi, by_entry):
    """The gradient in `phi`, from the derivatives in the entries of the kernel matrix."""
    weighted = by_entry * gram(x, phi)
    lengths = [np.vdot(weighted, np.subtract.outer(column, column) ** 2) for column in (x / np.exp(phi[1:])).T]
    return np.array([2 * weighted.sum(), *lengths])


def objective(x, phi, d):
    k = gram(x, phi)
    return {"value": cost(k, d), "gradient": chain(x, phi, sensitivity(k, d))}


def search(value_at, slope_at, point, steps):
    value = value_at(point)
    for _ in range(steps):
        slope = slope_at(point)
        direction = slope / max(1, np.linalg.norm(slope))
        step = 0.05
        while (tried := value_at(point - step * direction)) > value - 1e-4 * step * (slope @ direction):
            step /= 2
            if step < 1e-7:
                return point
        point, value = point - step * direction, tried
    return point


def descend(x, phi, d, inner):
    return search(lambda at: cost(gram(x, at), d), lambda at: objective(x, at, d)["gradient"], phi, inner)
