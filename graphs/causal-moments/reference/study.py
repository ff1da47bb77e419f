"""Sections 5 and 6."""

import moments
import numpy as np
from models import outcome, sample


def averaged(estimates):
    return {name: np.mean([each[name] for each in estimates]) for name in estimates[0]}


def simulations(scm, levels, n, runs, stream):
    for run in range(runs):
        rng = np.random.default_rng([stream, run])
        data = sample(scm, *rng.random((2, n)))
        if len(np.unique(data["x"])) == levels:
            yield {**data, "unit": rng.random((1000, 4))}


def table1(n, runs, stream):
    drawn = list(simulations("A", 2, n, runs, stream))
    return {
        f"m{m}": averaged([moments.plain(each["x"], each["y"], each["unit"][:, :m], 1, 0) for each in drawn])
        for m in (2, 3, 4)
    }


def table2(n, runs, stream):
    drawn = simulations("B", 3, n, runs, stream)
    return averaged([moments.product(each["x"], each["y"], each["unit"][:, :2], 1, 0, 0, -1) for each in drawn])


def truth(second):
    effect = outcome("A", 1, second) - outcome("A", 0, second)
    low, middle, high = (outcome("B", level, second) for level in (-1, 0, 1))
    return {**{f"m{m}": np.mean(effect**m) for m in (2, 3, 4)}, "b": np.mean((high - middle) * (middle - low))}


def application(x, y, runs, stream):
    found = {"variance": [], "covariance": [], "correlation": []}
    for run in range(runs):
        rng = np.random.default_rng([stream, run])
        again = np.take_along_axis(y.reshape(3, -1), rng.integers(len(y) // 3, size=(3, len(y) // 3)), 1).ravel()
        unit = rng.random((1000, 2))
        one, other = moments.barred(x, again, unit, 2, 1), moments.barred(x, again, unit, 4, 2)
        both = moments.barred_product(x, again, unit, 2, 1, 4, 2)
        for each, value in zip(found.values(), (one, both, moments.tau(both, one, other))):
            each.append(value)
    return {name: averaged(each) for name, each in found.items()}
