"""The four samplers of Section 4.3 on one set of ratings."""

import numpy as np

from factors import chain
from ratings import errors

METHODS = {"hmc": (False, False), "hmc_l": (True, False), "chmc": (False, True), "chmc_l": (True, True)}


def compare(rank, train, test, levels, normaliser, start, normal, uniform, sigma, h, steps):
    users, items = test["pairs"].T
    found = {}
    for name, (logistic, constrained) in METHODS.items():
        offset, scale = (1, levels - 1) if logistic else ((levels + 1) / 2, 1)
        values = (train["values"] - offset) / scale
        states = chain(start, train["pairs"], values, sigma / scale, logistic, constrained, normal, uniform, h, steps)
        raw = np.einsum("tri,tr,tri->ti", states["U"][..., users], states["s"], states["V"][..., items])
        raw = raw[-1:]
        found[name] = errors(offset + scale * (1 / (1 + np.exp(-raw)) if logistic else raw), test["values"], normaliser)
    return found
