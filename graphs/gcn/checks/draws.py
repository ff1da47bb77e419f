"""Small graphs and networks for the method's functions."""

import numpy as np


def graph(seed):
    """The last node has no link."""
    rng = np.random.default_rng(seed)
    nodes = int(rng.integers(8, 14))
    edges = np.argwhere(np.triu(rng.random((nodes - 1, nodes - 1)) < 0.45, 1))
    return {"edges": edges, "nodes": nodes} if len(edges) > 3 else None


def polynomial(seed):
    return (found := graph(seed)) and found | {"order": 2 + seed % 3}


def simple_filter(seed):
    names = ("first-order", "single-parameter", "first-order-only", "perceptron")
    return (found := graph(seed)) and found | {"propagation": names[seed % 4]}


def documents(seed):
    """The first document has no word."""
    rng = np.random.default_rng(seed)
    nodes, vocabulary = (int(size) for size in rng.integers(5, 10, 2))
    words = np.argwhere(rng.random((nodes, vocabulary)) < 0.4)
    return {"words": words[words[:, 0] > 0], "nodes": nodes, "vocabulary": vocabulary}


def network(seed):
    rng = np.random.default_rng(seed)
    count, nodes, (words, hidden, classes) = rng.integers(1, 4), rng.integers(7, 12), rng.integers(3, 7, 3)
    halves = rng.normal(size=(count, nodes, nodes)) * (rng.random((count, nodes, nodes)) < 0.25)
    return {
        "supports": (halves + halves.swapaxes(1, 2) + np.eye(nodes)) / 3,
        "features": rng.random((nodes, words)),
        "first": rng.normal(size=(count, words, hidden)),
        "second": rng.normal(size=(count, hidden, classes)),
    }


def labelled(seed):
    rng, drawn = np.random.default_rng([seed, 1]), network(seed)
    train = np.sort(rng.permutation(len(drawn["features"]))[:4])
    targets = rng.integers(drawn["second"].shape[-1], size=4)
    return drawn | {"train": train, "targets": targets, "weight_decay": float(rng.uniform(0.05, 0.5))}


def losses(seed):
    """The best loss lies just inside or just outside the window."""
    rng = np.random.default_rng(seed)
    window = int(rng.integers(2, 9))
    falling = np.sort(rng.uniform(1, 2, rng.integers(1, 8)))[::-1]
    return {"losses": [*falling, *(falling[-1] + rng.uniform(0.01, 0.2, window - rng.integers(2)))], "window": window}


def examples(seed):
    rng = np.random.default_rng(seed)
    classes = int(rng.integers(3, 5))
    inputs, targets = rng.normal(size=(12, rng.integers(4, 18))), np.arange(12) % classes
    return {"inputs": inputs, "targets": targets, "classes": classes, "penalty": float(rng.uniform(0.5, 3))}


def neighbours(seed):
    rng = np.random.default_rng(seed)
    operator = ("count", "prop")[seed % 2]
    return {"neighbours": rng.integers(4, size=rng.integers(2, 9)), "classes": 5, "operator": operator}
