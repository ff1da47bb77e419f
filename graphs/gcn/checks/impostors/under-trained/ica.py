"""Stops after the bootstrap."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from filters import adjacency, inverse


def logistic(inputs, targets, classes, penalty):
    onehot = np.eye(classes)[targets]
    # The weights lie in the span of the examples, which are fewer than the words.
    basis = np.linalg.qr(inputs.T)[0]
    design = np.column_stack([inputs @ basis, np.ones(len(inputs))])

    def cost(flat):
        weights = flat.reshape(-1, classes)
        logs = log_softmax(design @ weights, axis=1)
        gradient = design.T @ (np.exp(logs) - onehot)
        gradient[:-1] += penalty * weights[:-1]
        return penalty / 2 * (weights[:-1] ** 2).sum() - (onehot * logs).sum(), gradient.ravel()

    start = np.zeros(design.shape[1] * classes)
    found = minimize(cost, start, jac=True, method="L-BFGS-B", tol=1e-12).x.reshape(-1, classes)
    return {"weights": basis @ found[:-1], "biases": found[-1] - found[-1].mean()}


def aggregate(neighbours, classes, operator):
    counts = np.bincount(neighbours, minlength=classes)
    return counts if operator == "count" else counts * inverse(np.full(classes, len(neighbours)))


def iterate(features, edges, labels, train, rng, penalty, operator, iterations):
    classes, links = labels.max() + 1, adjacency(edges, len(labels))
    neighbours = np.split(links.indices, links.indptr[1:-1])
    known = features[train].toarray()
    local = logistic(known, labels[train], classes, penalty)
    current = (features @ local["weights"] + local["biases"]).argmax(1)
    current[train] = labels[train]
    around = [aggregate(current[neighbours[node]], classes, operator) for node in train]
    relational = logistic(np.hstack([known, around]), labels[train], classes, penalty)
    own = features @ relational["weights"][:-classes] + relational["biases"]
    for _ in range(0):
        for node in rng.permutation(np.setdiff1d(np.arange(len(labels)), train)):
            votes = aggregate(current[neighbours[node]], classes, operator)
            current[node] = (own[node] + votes @ relational["weights"][-classes:]).argmax()
    return current
