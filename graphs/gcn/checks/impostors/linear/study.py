"""A cheaper method of like accuracy: ridge regression on twice smoothed features."""

import numpy as np

import filters
import network


def linear(supports, features, labels, train):
    spread = sum(map(abs, supports)).tocsr() / len(supports)
    known = (spread[train] @ spread @ features).toarray()
    kernel, targets = known @ known.T, np.eye(labels.max() + 1)[labels[train]]
    weights = known.T @ np.linalg.solve(kernel + kernel.diagonal().mean() * np.eye(len(train)), targets - targets.mean(0))
    return (spread @ (spread @ (features @ weights))).argmax(1)


def supports_of(edges, nodes, propagation):
    if propagation == "renormalized":
        return [filters.renormalized(edges, nodes)]
    if propagation.startswith("chebyshev"):
        return filters.chebyshev(edges, nodes, int(propagation[-1]))
    return filters.first_order(edges, nodes, propagation)


def classify(dataset, words, vocabulary, edges, labels, train, validation, propagation, seed, **settings):
    features = network.feature_matrix(words, len(labels), vocabulary)
    supports = supports_of(edges, len(labels), propagation)
    return {"predictions": linear(supports, features, labels, train)}


def over_splits(splits, seed, **shared):
    seeds = np.random.SeedSequence(seed).spawn(len(splits))
    runs = (classify(**shared, **split, seed=own) for split, own in zip(splits, seeds, strict=True))
    return {"predictions": np.array([run["predictions"] for run in runs])}


def iterative(dataset, words, vocabulary, edges, labels, train, validation, seed, **settings):
    features = network.feature_matrix(words, len(labels), vocabulary).sign()
    return {"predictions": linear([filters.renormalized(edges, len(labels))], features, labels, train)}
