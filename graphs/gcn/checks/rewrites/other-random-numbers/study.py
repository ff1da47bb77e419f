"""The same experiments, with another generator."""

import numpy as np

import filters
import ica
import network
import training


def supports_of(edges, nodes, propagation):
    if propagation == "renormalized":
        return [filters.renormalized(edges, nodes)]
    if propagation.startswith("chebyshev"):
        return filters.chebyshev(edges, nodes, int(propagation[-1]))
    return filters.first_order(edges, nodes, propagation)


def classify(dataset, words, vocabulary, edges, labels, train, validation, propagation, seed, **settings):
    features = network.feature_matrix(words, len(labels), vocabulary)
    supports, rng = supports_of(edges, len(labels), propagation), np.random.Generator(np.random.SFC64(seed))
    return {"predictions": training.fit(supports, features, labels, train, validation, rng, **settings)}


def over_splits(splits, seed, **shared):
    seeds = np.random.SeedSequence(seed).spawn(len(splits))
    runs = (classify(**shared, **split, seed=own) for split, own in zip(splits, seeds, strict=True))
    return {"predictions": np.array([run["predictions"] for run in runs])}


def iterative(dataset, words, vocabulary, edges, labels, train, validation, seed, **settings):
    features, rng = network.feature_matrix(words, len(labels), vocabulary).sign(), np.random.Generator(np.random.SFC64(seed))
    return {"predictions": ica.iterate(features, edges, labels, train, rng, **settings)}
