"""The figures, and the numbers in their captions."""

import itertools
import math

import ensembles
import numpy as np
from schedules import boundaries
from ugc import closed_form, complexities, density, mass


def summary(coefficients, points):
    coarse, fine = complexities(coefficients)
    return {"ratio": coarse / fine, "q": list(density(coefficients, points))}


def figure1(d, eta, points):
    return summary(ensembles.figure1(d, eta), points)


def figure2(d, eta, points):
    return summary(ensembles.figure2(d, 2 ** (d // 4), eta), points)


def figure3(deltas, points):
    return {"q": list(sum(closed_form(d, points) for d in deltas))}


def figure4(d, eta, cells, blocks, point):
    coefficients = ensembles.figure2(d, 2 ** (d // 4), eta)
    edges = 1 / (1 + np.exp(-np.linspace(-1, 1, cells + 1) * math.log(d - 1)))
    masses = [mass(coefficients, p, q) for p, q in itertools.pairwise(edges)]
    coarse, fine = complexities(coefficients)
    curve = math.sqrt(density(coefficients, point))
    return {"a": coarse, "b": boundaries(edges, masses, blocks) ** 2, "limit": fine, "curve": curve}


def figure5(d, points):
    return {"a": density(ensembles.figure1(d, 0), points[0]), "b": density(ensembles.figure5b(d), points[1])}


def figure6(d, k, point):
    return {"q": density(ensembles.figure6(d, k), point)}
