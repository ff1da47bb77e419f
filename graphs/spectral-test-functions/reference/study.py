"""The experiments of Section 4."""

import numpy as np
from learn import fit, sde
from spectrum import dominant


def measured(X, ratio, noise):
    return X + ratio * np.sqrt(np.mean(X**2)) * noise


def scores(estimate, W):
    found, true = estimate != 0, W != 0
    return {"error": np.linalg.norm(estimate - W) / np.linalg.norm(W), "tpr": (found & true).sum() / (found | true).sum()}


def _medians(learner, X, W, ratio, instances, stream):
    noises = (np.random.default_rng([stream, r]).standard_normal(X.shape) for r in range(instances))
    found = [scores(learner(measured(X, ratio, noise)), W) for noise in noises]
    return {name: np.median([each[name] for each in found]) for name in ("error", "tpr")}


def by_sweep(system, X, W, ratio, instances, stream):
    return _medians(lambda Y: fit(Y, 0.001, [np.arange(1, 501)] * X.shape[1]), X, W, ratio, instances, stream)


def by_sde(system, X, W, ratio, bandwidth, instances, stream):
    return _medians(lambda Y: sde(Y, 0.001, bandwidth, 100), X, W, ratio, instances, stream)


def by_count(system, X, W, ratio, K, instances, stream):
    chosen = [dominant(np.abs(np.fft.rfft(x)), K) for x in X.T]
    return _medians(lambda Y: fit(Y, 0.001, chosen), X, W, ratio, instances, stream)
