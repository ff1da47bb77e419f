"""The followon traces."""

import numpy as np


def schedule(beta, nu, steps):
    count = np.arange(steps) + 1.0
    return {"g": (1 - beta) / count**nu, "h": ((1 - beta) / count) ** nu}


def instance(algorithm, decay):
    places = {"lc-etd1": (decay, decay), "lc-etd2": (0, decay), "lc-etd3": (decay, 1), "scaled-etd": (decay, 0)}
    return places[algorithm]


def recursion(algorithm, decay, steps):
    """At each time, what multiplies the corrected old trace, and what is then added."""
    if algorithm == "etd":
        return np.full(steps, decay), np.ones(steps)
    g = schedule(*instance(algorithm, decay), steps)["g"]
    return 1 - g, g


def followon(algorithm, decay, ratios):
    keep, add = recursion(algorithm, decay, len(ratios) + 1)
    trace = [np.ones(ratios.shape[1])]
    for t, ratio in enumerate(ratios, 1):
        trace.append(keep[t] * ratio * trace[-1] + add[t])
    return np.array(trace)
