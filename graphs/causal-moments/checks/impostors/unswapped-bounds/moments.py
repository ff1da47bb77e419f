"""The estimators of Appendix E."""

import numpy as np
from integrands import pair, single

TERMS = {"sigma": ("joint", "joint"), "sigma_l": ("l", "l"), "sigma_u": ("u", "u")}


def integral(added, subtracted, volume):
    return {
        name: volume * (sum(each[plus] for each in added) - sum(each[minus] for each in subtracted)).mean()
        for name, (plus, minus) in TERMS.items()
    }


def plain(x, y, unit, i, j):
    width, order = np.ptp(y), unit.shape[1]
    points = y.min() + width * unit
    up, down = single(x, y, points, i, j), single(x, y, points, j, i)
    return integral([up], [down], width**order) if order % 2 else integral([up, down], [], width**order)


def product(x, y, unit, i, j, k, h):
    width = np.ptp(y)
    points = y.min() + width * unit
    alike = [pair(x, y, points, i, j, k, h), pair(x, y, points, j, i, h, k)]
    unlike = [pair(x, y, points, j, i, k, h), pair(x, y, points, i, j, h, k)]
    return integral(alike, unlike, width**2)


def centred(x, y):
    return y - np.array([y[x == level].mean() for level in x])


def barred(x, y, unit, i, j):
    return plain(x, centred(x, y), unit, i, j)


def barred_product(x, y, unit, i, j, k, h):
    return product(x, centred(x, y), unit, i, j, k, h)


def tau(both, one, other):
    def ratio(top, name):
        bottom = np.sqrt(one[name] * other[name]) if min(one[name], other[name]) > 1e-9 else 0.01
        return np.clip(both[top] / bottom, -1, 1)

    return {
        "sigma": ratio("sigma", "sigma"),
        "sigma_l": ratio("sigma_l", "sigma_u" if both["sigma_l"] >= 0 else "sigma_l"),
        "sigma_u": ratio("sigma_u", "sigma_l" if both["sigma_u"] >= 0 else "sigma_u"),
    }
