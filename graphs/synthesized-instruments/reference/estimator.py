"""The regression of Section 4."""

import numpy as np
from filters import hat, tilde
from regularisers import on_matrix, on_rows
from systems import features


def _regressors(apply, section, z, N, p, h):
    centre = (N + 1) / 2
    g = apply(z, N, p, h, centre, 0)
    if section == "5.3":
        g = np.hstack([g, apply(z, N, p, h, centre, 1)])
    return features(section, 2 * h * (np.arange(len(g)) + centre - 0.25), g)


def x_matrix(section, z, N, p, h):
    return _regressors(hat, section, z, N, p, h)


def y_matrix(section, z, N, p, h):
    later, order = {"5.1": (0, 1), "5.2": (0.5, 0), "5.3": (0, 2)}[section]
    return hat(z, N, p, h, (N + 1) / 2 + later, order)


def z_matrix(section, z, N, p, h, mu):
    return on_rows(_regressors(tilde, section, z, N, p, h), mu)


def proposed(section, z, N, p, h, lam, mu):
    instruments = z_matrix(section, z, N, p, h, mu).T
    moments = on_matrix(instruments @ x_matrix(section, z, N, p, h), lam)
    return np.linalg.solve(moments, instruments @ y_matrix(section, z, N, p, h))


def baseline(section, z, N, p, h):
    x = x_matrix(section, z, N, p, h)
    return np.linalg.solve(x.T @ x, x.T @ y_matrix(section, z, N, p, h))
