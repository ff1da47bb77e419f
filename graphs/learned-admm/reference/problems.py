"""The problem instances of Appendix B, and the measures of Section 5.2."""

import numpy as np


def connected_graph(uniform):
    nodes = uniform.shape[1]
    for attempt in uniform:
        upper = np.triu(attempt < 0.4, 1)
        adjacency = (upper | upper.T).astype(float)
        if np.linalg.matrix_power(adjacency + np.eye(nodes), nodes).all():
            return adjacency
    return None


def instance(problem, graph_uniform, matrix_uniform, normal):
    nodes, size = normal.shape
    matrices = np.tile(np.eye(size), (nodes, 1, 1))
    if problem == "least-squares":
        usable = np.abs(np.linalg.eigvals(matrix_uniform)).min(-1) >= 0.1
        matrices = matrix_uniform[np.arange(nodes), usable.argmax(1)]
    return {"adjacency": connected_graph(graph_uniform), "matrices": matrices, "targets": 10 * normal}


def normal_equations(data):
    transposed = data["matrices"].swapaxes(-1, -2)
    return transposed @ data["matrices"], (transposed @ data["targets"][..., None])[..., 0]


def minimiser(data):
    gram, moment = normal_equations(data)
    return np.linalg.solve(gram.sum(1), moment.sum(1)[..., None]).swapaxes(1, 2)


def distances(data, x):
    return ((x - minimiser(data)) ** 2).sum(-1)


def objective(data, x):
    return (((data["matrices"] @ x[..., None])[..., 0] - data["targets"]) ** 2).sum((1, 2))


def measures(data, x):
    best = objective(data, minimiser(data))
    return {
        "error": distances(data, x).mean(),
        "consensus": ((x - x.mean(1, keepdims=True)) ** 2).sum(-1).mean(),
        "objective": (np.abs(objective(data, x) - best) / best).mean(),
    }
