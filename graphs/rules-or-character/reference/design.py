"""The best character weight, and how it moves."""

import model
import numpy as np

WEIGHTS = np.arange(101) / 100


def optimum(t, scenario, changes):
    return WEIGHTS[model.harm(WEIGHTS, t, scenario, changes).argmin()]


def shift(scenario, changes):
    return optimum(1e8, scenario, changes) - optimum(1e2, scenario, changes)
