"""The structural equations, with one confounder and unit variances."""

import numpy as np


def sample(b, alpha, gamma, n, noise):
    own, (confounder, outcome, spare) = noise[:, :-3], noise[:, -3:].T
    x = own + np.outer(np.concatenate([confounder[:n], spare[n:]]), b)
    y = gamma * confounder + x @ alpha + outcome
    return {"x_obs": x[:n], "y_obs": y[:n], "x_int": x[n:], "y_int": y[n:]}


def truth(b, gamma):
    shrunk = 1 / (1 + b @ b)
    return {"bias": gamma * shrunk * b, "var_obs": 1 + gamma**2 * shrunk, "var_int": 1 + gamma**2}
