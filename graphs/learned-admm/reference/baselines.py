"""The fixed and adaptive step sizes of Appendix C."""

import numpy as np
from admm import UNROLLED, Network, start
from learning import loss

FIXED = {"consensus": 1.112, "least-squares": 1.011}
FACTOR = {"consensus": 1.32, "least-squares": 1.36}


def constant_step(data, alpha, iterations):
    return np.array([state["x"] for state in Network(data, data["adjacency"]).run(start(data), alpha, iterations)])


def balance_residuals(data, mu, tau, iterations):
    network = Network(data, data["adjacency"])
    path, alpha = [start(data)], np.ones_like(network.degree)
    for _ in range(UNROLLED):
        old = path[-1]
        new = network.step(old, alpha)
        path.append(new)
        change = network.squares * (new["x"] - old["x"]) + network.matrix @ (new["y"] - old["y"])
        dual = alpha * np.linalg.norm(change, axis=-1, keepdims=True)
        primal = np.sqrt(network.degree) * np.linalg.norm(new["y"], axis=-1, keepdims=True)
        alpha = alpha * np.where(primal > mu * dual, tau, np.where(dual > mu * primal, 1 / tau, 1))
    path += network.run(path[-1], 1, iterations - UNROLLED)
    return np.array([state["x"] for state in path[1 : iterations + 1]])


def best_step(data):
    grid = np.linspace(0.001, 10, 100)
    return grid[np.argmin([loss(data, constant_step(data, alpha, UNROLLED)[-1]) for alpha in grid])]
