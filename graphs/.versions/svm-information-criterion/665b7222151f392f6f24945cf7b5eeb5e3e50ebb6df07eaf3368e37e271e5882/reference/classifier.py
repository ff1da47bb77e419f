"""The support vector machine of Section 2.1."""

import numba
import numpy as np

ACCURACY = 1e-4


def kernel_matrix(x, z, kernel, gamma):
    inner = x @ z.T
    if kernel == "linear":
        return inner
    if kernel == "quadratic":
        return (gamma * inner + 1) ** 2
    return np.exp(gamma * (2 * inner - (x * x).sum(axis=1)[:, None] - (z * z).sum(axis=1)))


@numba.njit("b1(f8[:, ::1], f8[::1], f8[::1], f8[::1], f8[::1], f8)", error_model="numpy")
def _descend(gram, weight, residual, low, high, accuracy):
    """Sequential minimal optimisation of the signed weights, in place. Says whether any step was taken."""
    n, moved = len(weight), False
    while True:
        i, top = 0, -np.inf
        for k in range(n):
            if (residual[k] > top) & (weight[k] < high[k]):
                i, top = k, residual[k]
        j, best, step = i, 0.0, 0.0
        for k in range(n):
            gap = top - residual[k]
            if (gap > accuracy) & (weight[k] > low[k]):
                length = gap / (gram[i, i] + gram[k, k] - 2 * gram[i, k] + 1e-12)
                if gap * length > best:
                    j, best, step = k, gap * length, length
        if j == i:
            return moved
        step, moved = min(step, high[i] - weight[i], weight[j] - low[j]), True
        weight[i] += step
        weight[j] -= step
        for k in range(n):
            residual[k] -= step * (gram[i, k] - gram[j, k])


def fit_svm(gram, y, cost, start=None):
    gram = np.ascontiguousarray(gram, dtype=float)
    weight = np.zeros(len(y)) if start is None else start * y
    high = np.maximum(cost * y, 0.0)
    low = cost * y - high
    residual = y - gram @ weight
    if len(y) > 64:
        # Shrinking: the long tail of small steps concerns only the points near the margin.
        for rough in (0.1, 0.01, 0.001):
            if not _descend(gram, weight, residual, low, high, rough) and rough < 0.1:
                break
            near = np.flatnonzero(np.abs(residual - _intercept(residual, y)) < 2 * rough)
            part = weight[near]
            if len(near):
                _descend(gram.take(near, 0).take(near, 1), part, residual[near], low[near], high[near], ACCURACY)
            weight[near] = part
            residual = y - gram @ weight
    _descend(gram, weight, residual, low, high, ACCURACY)
    return {"alpha": weight * y, "intercept": _intercept(residual, y)}


def _intercept(residual, y):
    """The hinge loss is least between two neighbouring order statistics of y - w'x."""
    ordered, positives = np.sort(residual), np.count_nonzero(y > 0)
    return (ordered[positives - 1] + ordered[positives]) / 2


def decision_values(x, y, alpha, intercept, x_new, kernel, gamma):
    support = alpha > 0
    return kernel_matrix(x_new, x[support], kernel, gamma) @ (alpha * y)[support] + intercept
