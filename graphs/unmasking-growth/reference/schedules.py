"""Reveal times, and the bounds on their error."""

import itertools
import math

import numpy as np
from ugc import card_mass, mass


def odds(t):
    return t / (1 - t)


def times(start, end, rho):
    steps = math.ceil(math.log(odds(end) / odds(start)) / math.log1p(rho))
    grown = odds(start) * (1 + rho) ** np.arange(steps)
    return np.append(grown / (1 + grown), end)


def cardinalities(d, first, last, budget):
    growth = (odds(last / d) / odds((first + 1) / d)) ** (1 / budget)
    sizes = [first]
    while sizes[-1] < last:
        limit = growth * odds((sizes[-1] + 1) / d)
        sizes.append(max(size for size in range(last + 1) if odds(size / d) <= limit))
    return sizes


def bounds(coefficients, sizes):
    d = len(coefficients)
    steps = list(itertools.pairwise(sizes))
    return (
        sum((odds(b / d) / odds(a / d) - 1) * mass(coefficients, a / d, b / d) for a, b in steps),
        sum((odds(b / d) / odds((a + 1) / d) - 1) * card_mass(coefficients, a, b) for a, b in steps),
    )


def lengths(edges):
    return np.diff(np.log(odds(edges)))


def allocate(edges, masses, budget):
    """The objective is separable and convex, so each step goes where it gains most."""
    spans, counts = lengths(edges), np.ones(len(masses), int)
    for _ in range(budget - len(masses)):
        counts[np.argmax(masses * (np.exp(spans / counts) - np.exp(spans / (counts + 1))))] += 1
    return counts


def multipliers(edges, masses, budget):
    spans = lengths(edges)
    root = np.sqrt(spans * masses).sum()
    return root**2, np.minimum(1, 4 * root / budget * np.sqrt(spans / masses))


def boundaries(edges, masses, blocks):
    clock, total = np.log(odds(edges)), np.append(0, np.cumsum(masses))
    cost = np.sqrt((clock - clock[:, None]) * (total - total[:, None]))
    cost[np.tril_indices(len(edges))] = np.inf
    best = cost[0]
    for _ in range(blocks - 1):
        best = (best[:, None] + cost).min(axis=0)
    return best[-1]
