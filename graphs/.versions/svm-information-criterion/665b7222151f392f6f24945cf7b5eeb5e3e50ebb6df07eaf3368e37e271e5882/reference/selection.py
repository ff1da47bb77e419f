"""Variable selection along a ranking."""

import numpy as np
from classifier import decision_values
from criteria import kric, krics, margin_slacks, svmica, svmicb
from ranking import nested_models


def criterion_values(models, y, cost):
    fitted = np.array([model.gram @ (model.alpha * y) + model.intercept for model in models])
    slacks, sizes = margin_slacks(y, fitted), np.array([len(model.columns) for model in models])
    logistic = np.array([kric(model.gram, y, row, cost) for model, row in zip(models, fitted, strict=True)])
    return {
        "svmica": svmica(slacks, sizes),
        "svmicb": svmicb(slacks, sizes),
        "kric": logistic,
        "krics": krics(logistic, fitted, cost),
    }


def chosen_models(x, y, ranking, kernel, gamma, cost):
    models = nested_models(x, y, ranking, kernel, gamma, cost)
    return {name: models[values.argmin()] for name, values in criterion_values(models, y, cost).items()}


def select_variables(x, y, ranking, kernel, gamma, cost, criterion):
    return chosen_models(x, y, ranking, kernel, gamma, cost)[criterion].columns.tolist()


def model_values(model, x, y, x_new, kernel, gamma):
    return decision_values(x[:, model.columns], y, model.alpha, model.intercept, x_new[:, model.columns], kernel, gamma)


def error_rate(model, x, y, x_new, y_new, kernel, gamma):
    return np.mean((model_values(model, x, y, x_new, kernel, gamma) > 0) != (y_new > 0))


def cv2_errors(x, y, folds, ranking, kernel, gamma, cost):
    errors = []
    for fold in np.unique(folds):
        out = folds == fold
        models = nested_models(x[~out], y[~out], ranking, kernel, gamma, cost)
        errors.append([error_rate(model, x[~out], y[~out], x[out], y[out], kernel, gamma) for model in models])
    return np.mean(errors, axis=0)


def selection_kind(selected, relevant):
    selected, relevant = set(selected), set(relevant)
    if selected == relevant:
        return "c"
    if selected < relevant:
        return "u"
    return "o" if selected > relevant else "r"
