"""The rankings of Section 2.3, and the nested models that they give."""

from collections import namedtuple

import numpy as np
from classifier import fit_svm, kernel_matrix

Model = namedtuple("Model", "columns gram alpha intercept")


def fisher_scores(x, y):
    plus, minus = x[y > 0], x[y < 0]
    spread = np.sqrt(plus.var(axis=0, ddof=1) + minus.var(axis=0, ddof=1))
    return np.abs(plus.mean(axis=0) - minus.mean(axis=0)) / np.where(spread > 0, spread, np.inf)


def variable_influence(x, y, alpha, kernel, gamma):
    weight = alpha * y
    if kernel == "linear":
        return (weight @ x) ** 2
    if kernel == "quadratic":
        weighted = x * weight[:, None]
        cross = (weighted * ((gamma * (x @ x.T) + 1) @ weighted)).sum(axis=0)
        return 2 * gamma * cross - (gamma * (weight @ x**2)) ** 2
    x, weight = x[alpha > 0], weight[alpha > 0]
    i, k = np.triu_indices(len(x), 1)
    terms = weight[i] * weight[k] * kernel_matrix(x, x, kernel, gamma)[i, k]
    return 2 * np.abs(terms @ np.expm1(gamma * (x[i] - x[k]) ** 2))


def nested_models(x, y, ranking, kernel, gamma, cost):
    """The models of 1, 2, ..., p variables. Each fit starts from that of the next larger model."""
    columns, alpha, models = np.arange(x.shape[1]), None, []
    scores = fisher_scores(x, y) if ranking == "fisher" else None
    while len(columns):
        part = x[:, columns]
        gram = kernel_matrix(part, part, kernel, gamma)
        fit = fit_svm(gram, y, cost, alpha)
        alpha = fit["alpha"]
        models.append(Model(columns, gram, alpha, fit["intercept"]))
        worth = variable_influence(part, y, alpha, kernel, gamma) if scores is None else scores[columns]
        columns = columns[columns != columns[worth.argmin()]]
    return models[::-1]


def rank_by_influence(x, y, kernel, gamma, cost):
    entering = (int(j) for model in nested_models(x, y, "influence", kernel, gamma, cost) for j in model.columns)
    return list(dict.fromkeys(entering))
