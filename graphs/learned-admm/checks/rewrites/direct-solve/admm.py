"""Distributed ADMM by message passing, for many instances at once."""

import numpy as np
from problems import normal_equations

UNROLLED = 10


def laplacian(edges):
    return edges.sum(-1, keepdims=True) * np.eye(edges.shape[-1]) - edges


def messages(edges, state):
    return {"y": -edges @ state["y"], "dual": -edges @ state["dual"]}


def start(data):
    return {name: np.zeros_like(data["targets"]) for name in ("x", "y", "dual")}


class Network:
    """What all iterations on the same instances and edge weights share."""

    def __init__(self, data, edges):
        self.gram, self.moment = normal_equations(data)
        self.matrix = laplacian(edges)
        self.squares = (self.matrix**2).sum(-1, keepdims=True)
        self.degree = data["adjacency"].sum(-1, keepdims=True)

    def solve(self, alpha, right):
        system = 2 * self.gram + (alpha * self.squares)[..., None] * np.eye(right.shape[-1])
        return np.linalg.solve(system, right[..., None])[..., 0]

    def step(self, state, alpha):
        pull = self.squares * state["x"] - self.matrix @ state["y"]
        x = self.solve(alpha, 2 * self.moment - self.matrix @ state["dual"] + alpha * pull)
        y = self.matrix @ x / (self.degree + 1)
        return {"x": x, "y": y, "dual": state["dual"] + alpha * y}

    def run(self, state, alpha, count):
        path = [state]
        for _ in range(count):
            path.append(self.step(path[-1], alpha))
        return path[1:]


def iterate(data, edges, state, alpha):
    return Network(data, edges).step(state, alpha[..., None])
