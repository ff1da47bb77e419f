"""Estimates of the confounding bias."""

import numpy as np

from causal.weights import least_squares

FOLDS = 5
FACTORS = {"l1": [0.3, 0.1, 0.06, 0.03, 0.01], "l2": [10, 3, 1, 0.3, 0.1]}


def _lasso(gram, moment, penalties):
    """By the alternating direction method, for each penalty at once."""
    step = np.trace(gram) / len(gram) / 2
    inverse = np.linalg.inv(gram + step * np.eye(len(gram)))
    sparse = dual = np.zeros((len(penalties), len(gram)))
    start, cut = inverse @ moment, np.asarray(penalties)[:, None] / (2 * step)
    for _ in range(60):
        shifted = start + (sparse - dual) @ (step * inverse) + dual
        dual = shifted.clip(-cut, cut)
        sparse = shifted - dual
    return sparse


def _fits(x, residual, norm, penalties):
    gram, moment = x.T @ x, -x.T @ residual
    if norm == "l1":
        return _lasso(gram, moment, penalties)
    return np.array([np.linalg.solve(gram + penalty * np.eye(len(gram)), moment) for penalty in penalties])


def _residual(x_obs, y_obs, x_int, y_int):
    return y_int - x_int @ least_squares(x_obs, y_obs)[0]


def estimate(x_obs, y_obs, x_int, y_int, norm, penalty):
    return _fits(x_int, _residual(x_obs, y_obs, x_int, y_int), norm, [penalty])[0]


def validated(x_obs, y_obs, x_int, y_int, norm):
    residual, folds = _residual(x_obs, y_obs, x_int, y_int), np.arange(len(y_int)) % FOLDS
    penalties = np.array(FACTORS[norm]) * (2 * abs(x_int.T @ residual).max() if norm == "l1" else len(y_int))
    errors = 0
    for held in (folds == fold for fold in range(FOLDS)):
        fits = _fits(x_int[~held], residual[~held], norm, penalties)
        errors = errors + ((residual[held] + fits @ x_int[held].T) ** 2).sum(1)
    return estimate(x_obs, y_obs, x_int, y_int, norm, penalties[np.argmin(errors)])
