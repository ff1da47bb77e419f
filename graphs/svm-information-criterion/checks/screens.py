"""Whether the accuracy of an optimiser could change a ranking, a choice of model or a prediction."""

from collections import namedtuple

import numpy as np
from criteria import grm
from ranking import fisher_scores, nested_models, variable_influence
from selection import criterion_values, first_least, model_values

RANKINGS = ("influence", "fisher")

Margins = namedtuple("Margins", "influence criterion held_out test")
DRAWN = Margins(influence=0.015, criterion=0.06, held_out=0.005, test=0.02)


def firm_models(x, y, ranking, kernel, gamma, cost, margins=DRAWN):
    """The nested models with their Gram matrices, smallest first, or None if the ranking is in doubt."""
    if ranking == "fisher" and min(x.std(axis=0).min(), np.diff(np.sort(fisher_scores(x, y))).min()) < 1e-6:
        return None
    models = []
    for model, gram in nested_models(x, y, ranking, kernel, gamma, cost):
        if ranking == "influence" and len(model.columns) > 1:
            least = np.sort(np.sqrt(np.abs(variable_influence(x[:, model.columns], y, model.alpha, kernel, gamma))))
            if least[1] - least[0] < margins.influence:
                return None
        models.append((model, gram))
    return models[::-1]


def _play(model, gram, y):
    """Half the length of the interval of optimal intercepts. Rounding can take LIBSVM to either end of it."""
    return np.abs(y - gram @ (model.alpha * y) - model.intercept).min()


def has_one_intercept(x, y, cost):
    return _play(*next(nested_models(x, y, "fisher", "linear", None, cost)), y) < 1e-3


def error_bounds(x, y, folds, ranking, kernel, gamma, cost, margins=DRAWN):
    """The least and the greatest CV2 error of each size, or None if the ranking in some fold is in doubt."""
    bounds = []
    for fold in np.unique(folds):
        out = folds == fold
        models = firm_models(x[~out], y[~out], ranking, kernel, gamma, cost, margins)
        if models is None:
            return None
        right = np.array([y[out] * model_values(model, x[~out], y[~out], x[out], kernel, gamma) for model, _ in models])
        doubt = margins.held_out + np.array([[_play(*each, y[~out])] for each in models])
        bounds.append([np.mean(right < -doubt, axis=1), np.mean(right < doubt, axis=1)])
    return np.mean(bounds, axis=0)


def _firm_least(low, high, margin):
    """The place of the least value, if it is the same wherever the values lie between their bounds."""
    best = first_least(low)
    return best if first_least(np.where(np.arange(len(low)) == best, high + margin, low)) == best else None


def firm_choices(x, y, ranking, kernel, gamma, cost, folds=None, margins=DRAWN):
    """The model of each criterion with its Gram matrix, or None if another comes close."""
    models = firm_models(x, y, ranking, kernel, gamma, cost, margins)
    if models is None:
        return None
    ends = []
    for model, gram in models:
        intercepts = model.intercept + np.array([0, -1, 1]) * _play(model, gram, y)
        ends.append(criterion_values(model._replace(intercept=intercepts), gram, y, cost))
    values = [np.array([each[name] for each in ends]) for name in ends[0]]
    places = [_firm_least(each.min(axis=1), each.max(axis=1), margins.criterion) for each in values]
    if folds is not None and None not in places:
        bounds = error_bounds(x, y, folds, ranking, kernel, gamma, cost, margins)
        if bounds is None:
            return None
        places += [_firm_least(*bounds, 0), _firm_least(*grm(bounds, np.arange(1, len(models) + 1), len(y)), 0)]
    return None if None in places else [models[place] for place in places]


def clear_points(chosen, x, y, x_test, kernel, gamma, margins=DRAWN):
    """Which test points every one of these models classifies beyond doubt."""
    distances = [np.abs(model_values(m, x, y, x_test, kernel, gamma)) - _play(m, gram, y) for m, gram in chosen]
    return np.min(distances, axis=0) > margins.test
