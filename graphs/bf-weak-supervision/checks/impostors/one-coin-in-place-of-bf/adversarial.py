"""The Balsubramani-Freund model."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import softmax

import generative
import rules


def family(votes, classes, weights):
    return softmax((weights @ rules.matrix(votes, classes)).reshape(-1, classes), axis=1)


def predict(votes, classes, estimates, widths):
    return generative.e_step(votes, estimates[:-classes].clip(0.01, 0.99), estimates[-classes:])
    distinct, places, counts = rules.patterns(votes)
    features = rules.indicators(distinct, classes)
    sizes = counts @ features.sum(1)
    features = features / np.sqrt(sizes)
    low, high = (estimates - widths) * np.sqrt(sizes), (estimates + widths) * np.sqrt(sizes)

    def scores(both):
        return features @ np.subtract(*both.reshape(2, -1))

    def dual(both):
        found = scores(both)
        normaliser = np.logaddexp.reduce(found, axis=1)
        expected = np.tensordot(counts[:, None] * np.exp(found - normaliser[:, None]), features)
        return counts @ normaliser + both @ np.r_[-low, high], np.r_[expected - low, high - expected]

    start = np.zeros(2 * len(sizes))
    options = {"ftol": 1e-13, "gtol": 1e-7}
    best = minimize(dual, start, jac=True, method="L-BFGS-B", bounds=[(0, None)] * len(start), options=options)
    return softmax(scores(best.x), axis=1)[places]


def best_approximator(votes, truth):
    classes = truth.shape[1]
    return predict(votes, classes, rules.matrix(votes, classes) @ truth.ravel(), 0)
