"""Arguments for the functions, and data for the variants. Whatever ends in a choice is screened for near ties."""

import numpy as np
from experiments import KERNELS
from samples import standardise

from checks.screens import RANKINGS, clear_points, error_bounds, firm_choices, firm_models, has_one_intercept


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
    return drawn if firm_models(ranking="influence", **drawn) else None


def _selection(seed, criteria):
    rng = np.random.default_rng(seed)
    method = {"kernel": _pick(rng, KERNELS), "ranking": _pick(rng, RANKINGS)}
    for _ in range(20):
        drawn = _problem(rng) | method
        if firm_choices(**drawn):
            return drawn | {"criterion": _pick(rng, criteria)}
    return None


def svmic_selection(seed):
    return _selection(seed, ("svmica", "svmicb"))


def kric_selection(seed):
    return _selection(seed, ("kric", "krics"))


def _folds(rng, y, count):
    """Every fold leaves three of each class or more."""
    while True:
        folds = rng.permutation(len(y)) % count
        if min(np.sum((y == label) & (folds != fold)) for label in (-1, 1) for fold in range(count)) > 2:
            return folds


def cross_validation(seed):
    rng = np.random.default_rng(seed)
    method = {"kernel": _pick(rng, KERNELS), "ranking": _pick(rng, RANKINGS)}
    for _ in range(20):
        drawn = _problem(rng) | method
        drawn["folds"] = _folds(rng, drawn["y"], rng.integers(3, 6))
        bounds = error_bounds(**drawn)
        if bounds is not None and np.array_equal(*bounds):
            return drawn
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


def _run(rng, shift, kernels, rankings, cost, folded=False):
    """A small run on unscaled data. The test classes are swapped, which takes every error rate far from the paper's."""
    p = len(shift)
    centre, scale = rng.uniform(-3, 3, p), rng.uniform(0.3, 4, p)
    for _ in range(1000):
        (x, y), (x_test, y_test) = _sample(rng, int(rng.integers(18, 32)), shift), _sample(rng, 30, -2.5 * shift)
        x, x_test = centre + scale * x, centre + scale * x_test
        z, z_test = standardise(x, x_test)
        extra = {"folds": _folds(rng, y, rng.integers(3, 5))} if folded else {}
        clear = np.ones(len(y_test), dtype=bool)
        for kernel, ranking in ((kernel, ranking) for kernel in kernels for ranking in rankings):
            chosen = firm_choices(z, y, ranking, kernel, 1 / p, cost, **extra)
            if chosen is None:
                break
            clear &= clear_points(chosen, z, y, z_test, kernel, 1 / p)
        else:
            if clear.sum() > 15:
                return {"x": x, "y": y, "x_test": x_test[clear], "y_test": y_test[clear]} | extra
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


def folded_error_runs(seed, kernel, settings):
    rng = np.random.default_rng(seed)
    cost = rng.uniform(0.5, 2)
    runs = [_run(rng, _shift(rng), [kernel], RANKINGS, cost, folded=True) for _ in range(4)]
    return {"cost": cost, "data": _dealt(rng, runs, settings, 1)}


def _frequency_runs(seed, kernel, settings, folded):
    """The informative variables are in turn the relevant ones, fewer, more and others, so that every kind turns up."""
    rng = np.random.default_rng(seed)
    cost, order = rng.uniform(0.5, 2), rng.permutation(4)
    runs = []
    for informative in 2 * [order[:2], order[:1], order[:3], order[1:3]]:
        shift = np.zeros(4)
        shift[informative] = rng.uniform(0.6, 1, len(informative))
        run = _run(rng, shift, [kernel], ["influence"], cost, folded)
        runs.append({key: value for key, value in run.items() if not key.endswith("_test")})
    return {"cost": cost, "relevant": sorted(order[:2].tolist()), "data": _dealt(rng, runs, settings, 7)}


def frequency_runs(seed, kernel, settings):
    return _frequency_runs(seed, kernel, settings, folded=False)


def folded_frequency_runs(seed, kernel, settings):
    return _frequency_runs(seed, kernel, settings, folded=True)


def benchmark_runs(seed):
    rng = np.random.default_rng(seed)
    cost = rng.uniform(0.5, 2)
    return {"cost": cost, "data": [_run(rng, _shift(rng), KERNELS, RANKINGS, cost) for _ in range(2)]}


def folded_benchmark_runs(seed):
    rng = np.random.default_rng(seed)
    cost = rng.uniform(0.5, 2)
    data = {kernel: [_run(rng, _shift(rng), [kernel], RANKINGS, cost, folded=True)] for kernel in KERNELS}
    return {"cost": cost, "data": data}


def correlation_runs(seed):
    """The runs are alike in fit and unlike in width, which weakens the correlation. Every intercept is determined."""
    rng = np.random.default_rng(seed)
    cost, runs = rng.uniform(0.5, 2), []
    while len(runs) < 8:
        p = rng.integers(2, 12)
        x, y = _sample(rng, int(rng.integers(24, 30)), rng.uniform(0.3, 0.7, p) / np.sqrt(p))
        x = rng.uniform(-3, 3, p) + rng.uniform(0.3, 4, p) * x
        if has_one_intercept(standardise(x, x)[0], y, cost):
            runs.append({"x": x, "y": y})
    return {"cost": cost, "data": runs}
