"""The experiments of Section 5."""

import learning
from baselines import FACTOR, FIXED, balance_residuals, constant_step
from problems import measures


def row(test, path):
    return {f"k{k}": measures(test, path[k - 1]) for k in (5, 10, 20, 100)}


def baselines(problem, test):
    return {
        "fixed": row(test, constant_step(test, FIXED[problem], 100)),
        "adaptive": row(test, balance_residuals(test, 10, FACTOR[problem], 100)),
    }


def learned(problem, train, test, weights, batches, rates):
    rows = {"fixed": {"k10": measures(test, constant_step(test, FIXED[problem], 10)[-1])}}
    for method, initial in weights.items():
        trained = learning.optimise(initial, train, method, batches, rates)
        rows[method] = row(test, learning.unroll(trained, test, method, 100))
    return rows
