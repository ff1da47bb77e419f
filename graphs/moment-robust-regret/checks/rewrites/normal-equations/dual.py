"""Theorem 2's program and Algorithm 1, which solves its dual."""

import numpy as np


def _regret(K, Ko, D):
    return (K - Ko).T @ D @ (K - Ko)


def objective(K, Ko, D, Sigma, r1, r2, p):
    C = _regret(K, Ko, D)
    values = np.linalg.eigvalsh(C)
    dual_norm = {"1": values[-1], "2": np.linalg.norm(values), "inf": values.sum()}[p]
    return np.sum(Sigma * C) + r1 * values[-1] + r2 * dual_norm


def response(Lambda1, Lambda2, Ko, D, T):
    m, n = Ko.shape
    rows, columns = np.nonzero(np.arange(n) // (n // (T + 1)) <= np.arange(m)[:, None] // (m // T))
    total, K = Lambda1 + Lambda2, np.zeros((m, n))
    if len(rows) <= 300:
        system = D[np.ix_(rows, rows)] * total[np.ix_(columns, columns)]
        K[rows, columns] = np.linalg.solve(system, (D @ Ko @ total)[rows, columns])
        return K
    left, right = np.linalg.inv(np.linalg.cholesky(np.linalg.inv(D))), np.linalg.cholesky(total)
    K[rows, columns] = (left @ Ko @ right)[rows, columns]
    return np.linalg.inv(left) @ K @ np.linalg.inv(right)


def _into_ball(matrix, radius, p):
    """For a positive semidefinite matrix."""
    if p == "2":
        return matrix * min(1, radius / np.linalg.norm(matrix))
    values, vectors = np.linalg.eigh(matrix)
    if p == "1":
        excess = (np.cumsum(values[::-1]) - radius) / np.arange(1, len(values) + 1)
        values = np.maximum(values - max(excess.max(), 0), 0)
    else:
        values = np.minimum(values, radius)
    return vectors * values @ vectors.T


def ascend(Lambda1, Lambda2, K, eta, Ko, D, Sigma, r1, r2, p):
    step = eta * _regret(K, Ko, D)
    return _into_ball(Lambda1 + step, r1, "1"), Sigma + _into_ball(Lambda2 + step - Sigma, r2, p)


def step_size(Lambda, Lambda_before, gradient, gradient_before):
    moved, turned = np.linalg.norm(Lambda - Lambda_before), np.linalg.norm(gradient - gradient_before)
    return min(1, np.sqrt(2) * moved / turned)


def solve(Ko, D, Sigma, r1, r2, p, T, epsilon, most):
    Lambda, eta, before = np.array([np.zeros_like(Sigma), Sigma]), 1, None
    upper, lower, gaps = np.inf, 0, []
    while True:
        K = response(*Lambda, Ko, D, T)
        gradient = np.array([_regret(K, Ko, D)] * 2)
        value = objective(K, Ko, D, Sigma, r1, r2, p)
        if value < upper:
            upper, best = value, K
        lower = max(lower, np.sum(gradient * Lambda))
        gaps.append((upper - lower) / lower)
        if gaps[-1] <= epsilon or len(gaps) > most:
            return {"K": best, "gaps": gaps}
        if before:
            eta = step_size(Lambda, before[0], gradient, before[1])
        before = Lambda, gradient
        Lambda = np.array(ascend(*Lambda, K, eta, Ko, D, Sigma, r1, r2, p))
