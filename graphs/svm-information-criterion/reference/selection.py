"""Variable selection along a ranking. `x` and `y` may have leading axes, for a stack of samples of one size."""

import numpy as np
from classifier import decision_values
from criteria import grm, kric, krics, margin_slacks, svmica, svmicb
from ranking import Model, nested_models

TIE = 1e-9


def criterion_values(model, gram, y, cost):
    fitted = np.matvec(gram, model.alpha * y) + model.intercept[..., None]
    slacks, size = margin_slacks(y, fitted), model.columns.shape[-1]
    logistic = kric(gram, y, fitted, cost)
    return {
        "svmica": svmica(slacks, size),
        "svmicb": svmicb(slacks, size),
        "kric": logistic,
        "krics": krics(logistic, fitted, cost),
    }


def scored_models(x, y, ranking, kernel, gamma, cost):
    """The models of 1, 2, ..., p variables, and each criterion's values with the size as their last axis."""
    scored = [(m, criterion_values(m, gram, y, cost)) for m, gram in nested_models(x, y, ranking, kernel, gamma, cost)]
    models, values = zip(*reversed(scored), strict=True)
    return models, {name: np.stack([each[name] for each in values], axis=-1) for name in values[0]}


def validation_values(x, y, folds, ranking, kernel, gamma, cost):
    errors, (n, p) = cv2_errors(x, y, folds, ranking, kernel, gamma, cost), x.shape[-2:]
    return {"cv": errors, "grm": grm(errors, np.arange(1, p + 1), n)}


def first_least(values):
    return (values <= values.min(axis=-1, keepdims=True) + TIE).argmax(axis=-1)


def select_variables(x, y, ranking, kernel, gamma, cost, criterion):
    models, values = scored_models(x, y, ranking, kernel, gamma, cost)
    return models[first_least(values[criterion])].columns.tolist()


def member(model, index):
    return Model(*(part[index] for part in model))


def model_values(model, x, y, x_new, kernel, gamma):
    return decision_values(x[:, model.columns], y, model.alpha, model.intercept, x_new[:, model.columns], kernel, gamma)


def error_rate(model, x, y, x_new, y_new, kernel, gamma):
    return np.count_nonzero((model_values(model, x, y, x_new, kernel, gamma) > 0) != (y_new > 0)) / len(y_new)


def cv2_errors(x, y, folds, ranking, kernel, gamma, cost):
    """The samples of a stack share their `folds`."""
    errors, labels = np.zeros((*y.shape[:-1], x.shape[-1])), np.unique(folds)
    for fold in labels:
        parts = [(x.compress(rows, axis=-2), y.compress(rows, axis=-1)) for rows in (folds != fold, folds == fold)]
        for model, _ in nested_models(*parts[0], ranking, kernel, gamma, cost):
            for i in np.ndindex(y.shape[:-1]):
                own = (array[i] for part in parts for array in part)
                errors[i][model.columns.shape[-1] - 1] += error_rate(member(model, i), *own, kernel, gamma)
    return errors / len(labels)


def selection_kind(selected, relevant):
    selected, relevant = set(selected), set(relevant)
    if selected == relevant:
        return "c"
    if selected < relevant:
        return "u"
    return "o" if selected > relevant else "r"
