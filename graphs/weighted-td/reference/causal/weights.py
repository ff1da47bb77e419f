"""Weight matrices, and the estimator that they give."""

import numpy as np


def least_squares(x, y):
    inverse = np.linalg.inv(x.T @ x)
    estimate = inverse @ (x.T @ y)
    return estimate, inverse * ((y - x @ estimate) ** 2).sum() / (len(y) - 1)


def combine(weight, x_obs, y_obs, x_int, y_int):
    observed = least_squares(x_obs, y_obs)[0]
    return observed + weight @ (least_squares(x_int, y_int)[0] - observed)


def pooled(x_obs, x_int):
    return np.linalg.solve(x_obs.T @ x_obs + x_int.T @ x_int, x_int.T @ x_int)


def optimal(cov_obs, cov_int, bias):
    error = cov_obs + np.outer(bias, bias)
    return error @ np.linalg.inv(cov_int + error)


def estimated(x_obs, y_obs, x_int, y_int, bias, epsilon):
    cov_obs = least_squares(x_obs, y_obs)[1] + epsilon * np.eye(len(bias))
    return optimal(cov_obs, least_squares(x_int, y_int)[1], bias)


def scalar(x_obs, y_obs, x_int, y_int):
    (observed, _), (intervened, covariance) = least_squares(x_obs, y_obs), least_squares(x_int, y_int)
    return max(1 - np.trace(covariance) / ((intervened - observed) ** 2).sum(), 0)
