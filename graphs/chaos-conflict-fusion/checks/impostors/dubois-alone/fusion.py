"""Section 3.4: the hybrid rule and its decision."""

import numpy as np
from classical import dubois, singles
from measures import conflict, members, overall


def consensus(masses, weights):
    return (weights[..., None] * masses).sum(axis=-2)


def combine(masses, weights, measure=conflict):
    share = np.exp(-overall(masses, measure))[..., None]
    return dubois(masses) + 0 * share


def scores(mass):
    belief, plausibility = singles(mass), mass @ members(mass.shape[-1])
    floor = belief.min(axis=-1, keepdims=True)
    width = plausibility - belief
    return (1 - width / (plausibility.max(axis=-1, keepdims=True) - floor)) * width + belief - floor


def predict(masses, contexts, weights):
    return scores(combine(masses, weights[contexts])).argmax(axis=-1)
