"""Estimates of each arm's reward, and the intervals for its capacity."""

import numpy as np


def phi(x, delta):
    return np.sqrt((1 + 1 / x) * 2 * np.log(2 * np.sqrt(x + 1) / delta) / x)


def estimates(plays, utilities, individual, c):
    rewards, united = utilities + c * plays, ~individual
    v, iota = (plays**2 * individual).sum(axis=0), united.sum(axis=0)
    return {
        "mu": (plays * rewards * individual).sum(axis=0) / v,
        "upsilon": (rewards * united).sum(axis=0) / iota,
        "iota": iota,
        "v": v,
    }


def _floor(above, below, most):
    return np.minimum(np.where(below > 0, np.floor(above / below), np.inf), most)


def new(hats, n, sigma, delta):
    unit, whole = sigma * phi(hats["v"], delta), sigma * phi(hats["iota"], delta)
    lower = np.maximum(np.ceil((hats["upsilon"] - whole) / (hats["mu"] + unit)), 1)
    return lower, _floor(hats["upsilon"] + whole, hats["mu"] - unit, n - lower.sum() + lower)


def old(hats, n, sigma, delta):
    width = sigma * (phi(hats["v"], delta) + phi(hats["iota"], delta))
    return np.maximum(np.ceil(hats["upsilon"] / (hats["mu"] + width)), 1), _floor(hats["upsilon"], hats["mu"] - width, n)
