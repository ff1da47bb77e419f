"""Sections 4.3 and 4.4.1."""

import itertools
import math

import numpy as np
from schedules import multipliers, times


def denoiser(table, z, shown, i):
    given = table[tuple(slice(z[j], z[j] + 1) if shown[j] and j != i else slice(None) for j in range(len(z)))]
    weights = given.sum(axis=tuple(j for j in range(len(z)) if j != i))
    return weights / weights.sum()


def statistic(table, z, u, p, q):
    total = 0.0
    for early, late in itertools.pairwise(times(p, q, 1)):
        for i in range(len(z)):
            before, after = denoiser(table, z, u <= early, i), denoiser(table, z, u <= late, i)
            total += (late - early) * after @ np.log(after / before)
    return total


def estimate(statistics, p, q, alpha, b_alpha, eta):
    m, confidence = len(statistics), math.log(4 / eta)
    small = 7 * confidence / (3 * (m - 1))
    kept = 2 * np.minimum(statistics, (q - p) * b_alpha * small ** (-2 / alpha))
    radius = math.sqrt(2 * kept.var(ddof=1) * confidence / m) + 4 * (q - p) * b_alpha * small ** (1 - 2 / alpha)
    return kept.mean(), radius


def certified(statistics, edges, alpha, b_alpha, eta, budget):
    blocks = zip(statistics, itertools.pairwise(edges))
    limits = [sum(estimate(row, p, q, alpha, b_alpha, eta / len(statistics))) for row, (p, q) in blocks]
    return multipliers(edges, np.array(limits), budget)
