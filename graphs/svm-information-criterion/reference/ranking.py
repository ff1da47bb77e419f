"""The rankings of Section 2.3, and the nested models that they give. Arrays may have leading axes, for a stack."""

from collections import namedtuple

import numpy as np
from classifier import fit_svm, kernel_matrix

Model = namedtuple("Model", "columns alpha intercept")


def fisher_scores(x, y):
    plus, minus = y[..., None] > 0, y[..., None] < 0
    spread = np.sqrt(x.var(axis=-2, ddof=1, where=plus) + x.var(axis=-2, ddof=1, where=minus))
    return np.abs(x.mean(axis=-2, where=plus) - x.mean(axis=-2, where=minus)) / np.where(spread > 0, spread, np.inf)


def variable_influence(x, y, alpha, kernel, gamma):
    weight, rows = alpha * y, x.mT
    if kernel == "linear":
        return np.matvec(rows, weight) ** 2
    if kernel == "quadratic":
        weighted = rows * weight[..., None, :]
        cross = np.vecdot(weighted, weighted @ (gamma * (x @ rows) + 1))
        return 2 * gamma * cross - (gamma * np.vecdot(weighted, rows)) ** 2
    if y.ndim > 1:
        return np.array([variable_influence(*each, kernel, gamma) for each in zip(x, y, alpha, strict=True)])
    x, weight = x[alpha > 0], weight[alpha > 0]
    i, k = np.triu_indices(len(x), 1)
    terms = weight[i] * weight[k] * kernel_matrix(x, x, kernel, gamma)[i, k]
    return 2 * np.abs(terms @ np.expm1(gamma * (x[i] - x[k]) ** 2))


def nested_models(x, y, ranking, kernel, gamma, cost):
    """Yield the models of p, p - 1, ..., 1 variables, each with its Gram matrix. A fit starts from the one before."""
    *stack, n, p = x.shape
    rows, columns, alpha = x.mT.copy(), np.tile(np.arange(p), (*stack, 1)), None
    scores = fisher_scores(x, y) if ranking == "fisher" else None
    for size in range(p, 0, -1):
        gram = kernel_matrix(rows.mT, rows.mT, kernel, gamma)
        fit = fit_svm(gram, y, cost, alpha)
        alpha = fit["alpha"]
        yield Model(columns, alpha, fit["intercept"]), gram
        if scores is None:
            worth = variable_influence(rows.mT, y, alpha, kernel, gamma)
        else:
            worth = np.take_along_axis(scores, columns, axis=-1)
        kept = np.arange(size) != worth.argmin(axis=-1, keepdims=True)
        rows, columns = rows[kept].reshape(*stack, size - 1, n), columns[kept].reshape(*stack, size - 1)


def rank_by_influence(x, y, kernel, gamma, cost):
    subsets = [model.columns.tolist() for model, _ in nested_models(x, y, "influence", kernel, gamma, cost)]
    return list(dict.fromkeys(j for subset in reversed(subsets) for j in subset))
