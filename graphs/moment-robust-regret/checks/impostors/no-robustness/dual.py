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
    """Lower triangular factors keep a gain causal, so the problem is a truncation between them."""
    left = np.linalg.cholesky(D[::-1, ::-1]).T[::-1, ::-1]
    right = np.linalg.cholesky(Lambda1 + Lambda2)
    m, n = Ko.shape
    causal = np.arange(n) // (n // (T + 1)) <= np.arange(m)[:, None] // (m // T)
    return np.linalg.solve(right.T, np.linalg.solve(left, causal * (left @ Ko @ right)).T).T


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
    r1, r2 = r1 / 1000, r2 / 1000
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
