"""The complexity measures, from the coefficients of Equation 15b."""

import math

import numpy as np

NODES, WEIGHTS = np.polynomial.legendre.leggauss(120)


def bernstein(values, t):
    n, j = len(values) - 1, np.arange(len(values))
    t = np.asarray(t)[..., None]
    ways = np.array([float(math.comb(n, count)) for count in range(n + 1)])
    return (ways * t**j * (1 - t) ** (n - j)) @ values


def slope(coefficients, t):
    return np.maximum((len(coefficients) - 1) * bernstein(np.diff(coefficients), t), 0)


def integral(function, start, end):
    half = (end - start) / 2
    return half * WEIGHTS @ function(start + half * (NODES + 1))


def mass(coefficients, p, q):
    return integral(lambda t: t * (1 - t) * slope(coefficients, t), p, q)


def card_mass(coefficients, a, b):
    d, j = len(coefficients), np.arange(a + 1, b)
    return np.sum(j / d * (1 - j / d) * (coefficients[j] - coefficients[j - 1]))


def density(coefficients, lam):
    r = 1 / (1 + np.exp(np.asarray(lam)))
    return (r * (1 - r)) ** 2 * slope(coefficients, r)


def closed_form(d, lam):
    r = 1 / (1 + np.exp(np.asarray(lam)))
    return d * (d - 1) * math.log(2) * r**2 * (1 - r) ** d


def complexities(coefficients):
    d = len(coefficients)
    reach = math.log(d - 1)
    coarse = reach * mass(coefficients, 1 / d, 1 - 1 / d)
    fine = integral(lambda lam: np.sqrt(density(coefficients, lam)), -reach, reach) ** 2
    return coarse, fine
