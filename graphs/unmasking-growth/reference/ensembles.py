"""The coefficients of Equation 15b, for j from 0 to d - 1."""

import itertools
import math

import numpy as np


def from_entropies(entropies):
    """`entropies[j]` is the mean entropy of j coordinates."""
    steps = np.diff(entropies)
    return len(steps) * (steps[0] - steps)


def figure1(d, eta):
    entropies = []
    for j in range(d + 1):
        ones = np.arange(j + 1)
        one_way = eta**ones * (1 - eta) ** (j - ones)
        chance = (one_way + one_way[::-1]) / 2
        ways = np.array([float(math.comb(j, count)) for count in range(j + 1)])
        entropies.append(-np.sum(ways * chance * np.log(np.maximum(chance, 1e-300))))
    return from_entropies(entropies)


def figure2(d, m, eta):
    """The mean logarithm of the density comes from its Laplace transform, summed over the logarithm of its argument."""
    step = 0.25
    s = np.exp(np.arange(-45, 45 - d * math.log(eta), step))
    entropies = []
    for j in range(d + 1):
        flips = np.arange(j + 1)
        ways = np.array([float(math.comb(j, count)) for count in range(j + 1)])
        likelihood = eta**flips * (1 - eta) ** (j - flips)
        lost = -np.expm1(-np.outer(s, likelihood / m))
        own, other = lost @ (ways * likelihood), lost @ ways / 2**j
        transform = (1 - own) * np.exp((m - 1) * np.log1p(-np.minimum(other, 1 - 1e-16)))
        entropies.append(step * np.sum(transform - np.exp(-s)))
    return from_entropies(entropies)


def figure5b(d):
    return from_entropies(np.minimum(np.arange(d + 1), d - 1) * math.log(2))


def figure6(d, k):
    ranks = np.arange(k + 1)
    law, entropies = (ranks == 0) * 1.0, []
    for _ in range(d + 1):
        entropies.append(law @ ranks * math.log(2))
        grown = law * (1 - 2.0 ** (ranks - k))
        law = law - grown + np.roll(grown, 1)
    return from_entropies(entropies)


def tabulated(table):
    def entropy(hidden):
        marginal = table.sum(axis=hidden)
        return -np.sum(marginal * np.log(marginal))

    d = table.ndim
    return from_entropies([np.mean([entropy(s) for s in itertools.combinations(range(d), d - j)]) for j in range(d + 1)])
