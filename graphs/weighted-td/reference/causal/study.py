"""The simulation."""

import numpy as np

import causal.biases as biases
import causal.sem as sem
import causal.weights as weights


def _weight(method, data, b, gamma):
    if method in ("interventional", "rm"):
        return np.eye(len(b)) * (weights.scalar(**data) if method == "rm" else 1)
    if method == "pooled":
        return weights.pooled(data["x_obs"], data["x_int"])
    if method == "oracle":
        known = sem.truth(b, gamma)
        covariances = (known[f"var_{part}"] * np.linalg.inv(data[f"x_{part}"].T @ data[f"x_{part}"]) for part in ("obs", "int"))
        return weights.optimal(*covariances, known["bias"])
    bias = biases.estimate(**data, norm="l2", penalty=0) if method == "plug-in" else biases.validated(**data, norm=method)
    return weights.estimated(**data, bias=bias, epsilon=1e-6)


def simulate(method, confounding, b, alpha, gamma, n, m, runs, stream):
    errors = []
    for run in range(runs):
        noise = np.random.default_rng([stream, run]).standard_normal((n + m, len(b) + 3))
        data = sem.sample(b, alpha, gamma, n, noise)
        errors.append(((weights.combine(_weight(method, data, b, gamma), **data) - alpha) ** 2).sum())
    return {"error": np.mean(errors)}
