"""Problem instances, weights and batches."""

import numpy as np
from learning import unroll
from problems import instance

METHODS = ("global", "local", "edge", "combined")
PROBLEMS = ("consensus", "least-squares")


def instances(rng, problem, count, nodes=8, chance=0.4, size=2, spread=10):
    upper = np.triu(rng.random((8 * count + 60, nodes, nodes)) < chance, 1)
    graphs = (upper | upper.mT).astype(float)
    graphs = graphs[np.linalg.matrix_power(graphs + np.eye(nodes), nodes).all((1, 2))][:count]
    matrices = np.tile(np.eye(size), (count * nodes, 1, 1))
    if problem == "least-squares":
        drawn = rng.random((2 * count * nodes + 100, size, size))
        matrices = drawn[np.abs(np.linalg.eigvals(drawn)).min(-1) >= 0.1][: count * nodes]
    targets = spread * rng.normal(size=(count, nodes, size))
    return {"adjacency": graphs, "matrices": matrices.reshape(count, nodes, size, size), "targets": targets}


def perceptron(rng, inputs, hidden, gain, bias):
    return {
        "w1": rng.normal(size=(inputs, hidden)) / inputs**0.5,
        "b1": bias * rng.normal(size=hidden),
        "w2": gain * rng.normal(size=hidden) / hidden**0.5,
        "b2": bias * rng.normal(),
    }


def model(rng, method, hidden=32, bias=0.0):
    weights = {} if method == "edge" else {f"step{k}": perceptron(rng, 11, hidden, 0.3, bias) for k in range(2, 11)}
    if method in ("edge", "combined"):
        weights["edge"] = perceptron(rng, 10, hidden, 0.1, bias)
    return weights


def small(rng, count=3):
    return instances(rng, "least-squares", count, int(rng.integers(5, 8)), 0.5)


def unlike(rng, problem, count):
    return instances(rng, problem, count, int(rng.integers(5, 8)), rng.uniform(0.5, 0.8), spread=rng.uniform(18, 30))


def weighted(rng, data):
    edges = rng.uniform(0.1, 1, data["adjacency"].shape)
    state = {name: 3 * rng.normal(size=data["targets"].shape) for name in ("x", "y", "dual")}
    return {"edges": (edges + edges.mT) * data["adjacency"], "state": state}


def uniforms(seed):
    rng = np.random.default_rng(seed)
    drawn = {
        "problem": PROBLEMS[int(rng.random() < 0.75)],
        "graph_uniform": rng.random((12, 8, 8)) ** 0.85,
        "matrix_uniform": rng.random((8, 14, 2, 2)),
        "normal": rng.normal(size=(8, 2)),
    }
    usable = (np.abs(np.linalg.eigvals(drawn["matrix_uniform"])).min(-1) > 0.1).any(1).all()
    return drawn if usable and instance(**drawn)["adjacency"] is not None else None


def solutions(seed):
    rng = np.random.default_rng(seed)
    data = small(rng)
    return {"data": data, "x": 5 * rng.normal(size=data["targets"].shape)}


def iteration(seed):
    rng = np.random.default_rng(seed)
    data = instances(rng, "least-squares", 2, 6, 0.5, int(rng.integers(2, 4)))
    return {"data": data, **weighted(rng, data), "alpha": rng.uniform(0.2, 3, (2, 6))}


def constant(seed):
    rng = np.random.default_rng(seed)
    return {"data": small(rng), "alpha": rng.uniform(0.3, 3), "iterations": 13}


def heuristic(seed):
    rng = np.random.default_rng(seed)
    return {"data": small(rng), "mu": rng.uniform(1.5, 6), "tau": rng.uniform(1.1, 2), "iterations": 13}


def graphs(seed):
    return {"adjacency": small(np.random.default_rng(seed))["adjacency"]}


def edge_inputs(seed):
    return {"weights": perceptron(np.random.default_rng([seed, 1]), 10, 6, 0.5, 0.3), **graphs(seed)}


def step_inputs(seed):
    rng = np.random.default_rng(seed)
    method = ("global", "local", "global", "combined")[rng.integers(4)]
    return {"weights": perceptron(rng, 11, 6, 1, 0.3), **weighted(rng, small(rng)), "method": method}


def models(seed):
    rng = np.random.default_rng(seed)
    method = METHODS[rng.integers(4)]
    drawn = {"weights": model(rng, method, 4, 0.3), "data": small(rng), "method": method}
    return drawn if np.abs(unroll(**drawn, iterations=10)).max() < 1e3 else None


def unrolling(seed):
    drawn = models(seed)
    return drawn and {**drawn, "iterations": 13}


def training(seed):
    rng = np.random.default_rng([seed, 1])
    drawn = models(seed)
    return drawn and {**drawn, "batches": rng.random((4, 3)).argsort(1)[:, :2], "rates": rng.uniform(0.01, 0.05, 4)}


def stated_test(seed, problem):
    return {"test": instances(np.random.default_rng([0, PROBLEMS.index(problem)]), problem, 1000)}


def fresh_test(seed, problem):
    return {"test": unlike(np.random.default_rng(seed), problem, 6)}


def validation(seed):
    rng = np.random.default_rng(seed)
    return {"data": instances(rng, PROBLEMS[rng.integers(2)], 3, 6, rng.uniform(0.7, 0.95))}


def schedule(rng, count, steps, batch, rate):
    order = np.concatenate([rng.permutation(count) for _ in range(steps * batch // count + 1)])
    return {"batches": order[: steps * batch].reshape(steps, batch), "rates": np.linspace(rate, 0, steps + 1)[:-1]}


def stated(seed, problem):
    rng = np.random.default_rng([2, PROBLEMS.index(problem)])
    return {
        "train": instances(rng, problem, 900),
        **stated_test(seed, problem),
        "weights": {method: model(rng, method) for method in METHODS},
        **schedule(rng, 900, 120, 30, 0.025),
    }


def fresh(seed, problem):
    rng = np.random.default_rng(seed)
    return {
        "train": unlike(rng, problem, 12),
        "test": unlike(rng, problem, 5),
        "weights": {method: model(rng, method, 8) for method in METHODS},
        **schedule(rng, 12, 6, 4, 0.03),
    }
