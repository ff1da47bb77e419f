"""The experiments of Section 5 and Appendix D."""

import numpy as np
from dual import response, solve
from plant import covariance, example, noncausal, trajectories

ORDERS = {"nuc": "1", "frob": "2", "spec": "inf"}


def offset(K, Ko, mu):
    return (Ko - K) @ mu


def _expected_cost(K, v, mu, T, rho):
    F, G, Q, R = example(T).values()
    to_state, u = F @ K + G, K @ mu + v
    x = F @ u + G @ mu
    return np.sum((to_state.T @ Q @ to_state + K.T @ R @ K) * covariance(T, rho)) + x @ Q @ x + u @ R @ u


def nominal(noise, rho, part):
    w = trajectories(noise, rho)
    if part == "5":
        return {"mu": np.zeros(w.shape[1]), "Sigma": w.T @ w / len(w)}
    return {"mu": w.mean(axis=0) + 0.1, "Sigma": np.cov(w.T)}


def _moments(T, rho, part, trials, stream):
    noises = (np.random.default_rng([stream, k]).standard_normal((2 * T + 3, T + 1, 2)) for k in range(trials))
    return [nominal(noise, rho, part).values() for noise in noises]


def _mean_cost(controller, r1, r2, T, rho, part, trials, stream):
    Ko, D = noncausal(**example(T)).values()
    mean, costs = np.full(2 * T + 2, 0 if part == "5" else 0.1), []
    for mu, Sigma in _moments(T, rho, part, trials, stream):
        if controller == "saa":
            K = response(0, Sigma, Ko, D, T)
        else:
            K = solve(Ko, D, Sigma, r1, r2, ORDERS[controller], T, 1e-3, 2000)["K"]
        costs.append(_expected_cost(K, offset(K, Ko, mu), mean, T, rho))
    return np.mean(costs)


def oracles(T, rho):
    Ko, D = noncausal(**example(T)).values()
    gains = {"causal": response(0, covariance(T, rho), Ko, D, T), "noncausal": Ko}
    return {name: _expected_cost(K, np.zeros(T), np.zeros(2 * T + 2), T, rho) for name, K in gains.items()}


def at_radius(controller, r, T, rho, trials, stream):
    return {"cost": _mean_cost(controller, 0, r, T, rho, "5", trials, stream)}


def tuned(controller, radii, T, rho, trials, stream):
    cost, best = min(_mean_cost(controller, 0, r, T, rho, "5", trials, stream) for r in radii), oracles(T, rho)
    return {"cost": cost, "ex_ante": cost - best["causal"], "ex_post": cost - best["noncausal"]}


def uncertain_mean(controller, r, shares, T, rho, trials, stream):
    return {"cost": min(_mean_cost(controller, s * r, (1 - s) * r, T, rho, "D.2", trials, stream) for s in shares)}


def convergence(horizons, updates, trials, stream):
    gaps = []
    for T in horizons:
        Ko, D = noncausal(**example(T)).values()
        runs = [solve(Ko, D, Sigma, 0, T, "1", T, 0, updates) for _, Sigma in _moments(T, 0, "5", trials, stream)]
        gaps.append(np.mean([run["gaps"][-1] for run in runs]))
    return {"gaps": gaps}
