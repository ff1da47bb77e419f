"""Arguments for the functions, and data for the variants. Whatever ends in a choice is screened for near ties."""

import numpy as np
from ranking import nested_models, variable_influence
from samples import standardise
from selection import criterion_values, model_values

KERNELS = ("linear", "quadratic", "radial")
RANKINGS = ("influence", "fisher")


def _pick(rng, options):
    return options[rng.integers(len(options))]


def _labels(rng, n):
    positives = rng.integers(n // 3, n - n // 3 + 1)
    return rng.permutation(np.where(np.arange(n) < positives, 1.0, -1.0))


def _sample(rng, n, shift):
    y = _labels(rng, n)
    return rng.standard_normal((n, len(shift))) + np.outer(y, shift), y


def _problem(rng):
    p = int(rng.integers(4, 8))
    x, y = _sample(rng, int(rng.integers(22, 40)), rng.uniform(-0.8, 0.8, p))
    return {"x": x, "y": y, "gamma": rng.uniform(0.1, 0.4), "cost": rng.uniform(0.5, 2)}


def _firm_models(x, y, ranking, kernel, gamma, cost):
    """The nested models, or None if the accuracy of an optimiser could change the ranking."""
    models = nested_models(x, y, ranking, kernel, gamma, cost)
    for model in models[1:] if ranking == "influence" else ():
        least = np.sort(np.sqrt(np.abs(variable_influence(x[:, model.columns], y, model.alpha, kernel, gamma))))
        if least[1] - least[0] < 0.015:
            return None
    return models


def _play(model, y):
    """Half the length of the interval of optimal intercepts. Rounding can take LIBSVM to either end of it."""
    return np.abs(y - model.gram @ (model.alpha * y) - model.intercept).min()


def _firm_choices(x, y, ranking, kernel, gamma, cost):
    """The model of each criterion, or None if another comes close."""
    models = _firm_models(x, y, ranking, kernel, gamma, cost)
    if models is None:
        return None
    ends = [
        criterion_values([m._replace(intercept=m.intercept + side * _play(m, y)) for m in models], y, cost)
        for side in (0, -1, 1)
    ]
    chosen = []
    for name, middle in ends[0].items():
        values, best = np.array([end[name] for end in ends]), middle.argmin()
        if np.delete(values, best, axis=1).min() - values[:, best].max() < 0.06:
            return None
        chosen.append(models[best])
    return chosen


def kernels(seed):
    rng = np.random.default_rng(seed)
    p = rng.integers(2, 6)
    x, z = rng.normal(size=(5, p)), rng.normal(size=(3, p))
    return {"x": x, "z": z, "kernel": _pick(rng, KERNELS), "gamma": rng.uniform(0.1, 0.8)}


def dual(seed):
    """A well-conditioned Gram matrix, so that alpha is determined. A small cost often leaves no free support vector."""
    rng = np.random.default_rng(seed)
    n = int(_pick(rng, (10, 16, 30, 70, 90)))
    x, y = _sample(rng, n, rng.uniform(-0.8, 0.8, 4))
    cost = rng.uniform(0.3, 3)
    if n == 10:
        y, cost = rng.permutation(np.repeat([-1.0, 1.0], 5)), rng.uniform(0.1, 0.3)
    return {"gram": x @ x.T / 4 + np.diag(rng.uniform(0.4, 0.8, n)), "y": y, "cost": cost}


def weights(seed):
    rng = np.random.default_rng(seed)
    x, y = _sample(rng, 12, rng.uniform(-0.8, 0.8, rng.integers(2, 6)))
    alpha = rng.uniform(0, 2, 12) * (rng.random(12) < 0.75)
    return {"x": x, "y": y, "alpha": alpha, "kernel": _pick(rng, KERNELS), "gamma": rng.uniform(0.1, 0.6)}


def decision(seed):
    rng, drawn = np.random.default_rng([seed, 1]), weights(seed)
    return drawn | {"intercept": rng.normal(), "x_new": rng.normal(size=(4, drawn["x"].shape[1]))}


def fitted(seed):
    rng = np.random.default_rng(seed)
    y = _labels(rng, int(rng.integers(8, 20)))
    return {"y": y, "fitted": 0.7 * y + rng.normal(0, 1.2, len(y))}


def slacks(seed):
    rng = np.random.default_rng(seed)
    return {"slacks": np.maximum(rng.normal(0.3, 1, rng.integers(8, 40)), 0), "size": int(rng.integers(2, 12))}


def logistic(seed):
    rng, drawn = np.random.default_rng([seed, 1]), fitted(seed)
    x = rng.normal(size=(len(drawn["y"]), rng.integers(2, 12)))
    return drawn | {"gram": x @ x.T, "cost": rng.uniform(0.3, 3)}


def classes(seed):
    rng = np.random.default_rng(seed)
    x, y = _sample(rng, int(rng.integers(9, 20)), rng.uniform(-1, 1, 5))
    return {"x": x * rng.uniform(0.1, 3, 5), "y": y}


def elimination(seed):
    rng = np.random.default_rng(seed)
    drawn = _problem(rng) | {"kernel": _pick(rng, KERNELS)}
    return drawn if _firm_models(ranking="influence", **drawn) else None


def _selection(seed, criteria):
    rng = np.random.default_rng(seed)
    method = {"kernel": _pick(rng, KERNELS), "ranking": _pick(rng, RANKINGS)}
    for _ in range(20):
        drawn = _problem(rng) | method
        if _firm_choices(**drawn):
            return drawn | {"criterion": _pick(rng, criteria)}
    return None


def svmic_selection(seed):
    return _selection(seed, ("svmica", "svmicb"))


def kric_selection(seed):
    return _selection(seed, ("kric", "krics"))


def _firm_fold(x, y, out, ranking, kernel, gamma, cost):
    models = _firm_models(x[~out], y[~out], ranking, kernel, gamma, cost)
    return models and all(
        np.abs(model_values(model, x[~out], y[~out], x[out], kernel, gamma)).min() > 0.005 + _play(model, y[~out])
        for model in models
    )


def cross_validation(seed):
    rng = np.random.default_rng(seed)
    method = {"kernel": _pick(rng, KERNELS), "ranking": _pick(rng, RANKINGS)}
    for _ in range(20):
        drawn, count = _problem(rng) | method, rng.integers(3, 6)
        folds = rng.permutation(len(drawn["y"])) % count
        left = min(np.sum((drawn["y"] == label) & (folds != fold)) for label in (-1, 1) for fold in range(count))
        if left > 2 and all(_firm_fold(out=folds == fold, **drawn) for fold in range(count)):
            return drawn | {"folds": folds}
    return None


def subsets(seed):
    rng = np.random.default_rng(seed)
    order, size = rng.permutation(12).tolist(), int(rng.integers(3, 6))
    selected = _pick(
        rng, (order[:size], order[: size - 1], order[: size + 2], order[1 : size + 2], order[2 : size + 1])
    )
    return {"selected": rng.permutation(selected).tolist(), "relevant": order[:size]}


def noise(seed):
    rng = np.random.default_rng(seed)
    population = _pick(rng, ("equal", "unequal", "ringnorm", "twonorm"))
    return {"population": population, "normal": rng.normal(size=(6, rng.integers(5, 9))), "y": _labels(rng, 6)}


def unscaled(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(rng.uniform(-5, 5, 4), [0.2, 1, 3, 8], (int(rng.integers(6, 15)), 4))
    return {"x": x, "x_new": rng.normal(0, 3, (3, 4))}


def rows(seed):
    rng = np.random.default_rng(seed)
    name, count = _pick(rng, (("diabetes", 768), ("heart", 297)))
    return {"name": name, "rows": rng.choice(count, 12, replace=False).tolist()}


def _run(rng, shift, kernels, rankings, cost):
    """A small run on unscaled data. The test classes are swapped, which takes every error rate far from the paper's."""
    p = len(shift)
    centre, scale = rng.uniform(-3, 3, p), rng.uniform(0.3, 4, p)
    for _ in range(200):
        (x, y), (x_test, y_test) = _sample(rng, int(rng.integers(18, 32)), shift), _sample(rng, 30, -2.5 * shift)
        x, x_test = centre + scale * x, centre + scale * x_test
        z, z_test = standardise(x, x_test)
        clear = np.ones(len(y_test), dtype=bool)
        for kernel, ranking in ((kernel, ranking) for kernel in kernels for ranking in rankings):
            chosen = _firm_choices(z, y, ranking, kernel, 1 / p, cost)
            if chosen is None:
                break
            for model in chosen:
                clear &= np.abs(model_values(model, z, y, z_test, kernel, 1 / p)) > 0.02 + _play(model, y)
        else:
            if clear.sum() > 15:
                return {"x": x, "y": y, "x_test": x_test[clear], "y_test": y_test[clear]}
    raise RuntimeError("no run without near ties")


def _shift(rng):
    p = rng.integers(4, 6)
    return rng.uniform(0.25, 0.7, p) * rng.choice([-1, 1], p)


def _dealt(rng, runs, settings, count):
    return {label: [runs[i] for i in rng.permutation(len(runs))[:count]] for label in sorted(settings)}


def error_runs(seed, kernel, settings):
    rng = np.random.default_rng(seed)
    cost = rng.uniform(0.5, 2)
    runs = [_run(rng, _shift(rng), [kernel], RANKINGS, cost) for _ in range(4)]
    return {"cost": cost, "data": _dealt(rng, runs, settings, 2)}


def frequency_runs(seed, kernel, settings):
    """The informative variables are in turn the relevant ones, fewer, more and others, so that every kind turns up."""
    rng = np.random.default_rng(seed)
    cost, order = rng.uniform(0.5, 2), rng.permutation(4)
    runs = []
    for informative in 2 * [order[:2], order[:1], order[:3], order[1:3]]:
        shift = np.zeros(4)
        shift[informative] = rng.uniform(0.6, 1, len(informative))
        run = _run(rng, shift, [kernel], ["influence"], cost)
        runs.append({"x": run["x"], "y": run["y"]})
    return {"cost": cost, "relevant": sorted(order[:2].tolist()), "data": _dealt(rng, runs, settings, 7)}


def benchmark_runs(seed):
    rng = np.random.default_rng(seed)
    cost = rng.uniform(0.5, 2)
    return {"cost": cost, "data": [_run(rng, _shift(rng), KERNELS, RANKINGS, cost) for _ in range(2)]}
