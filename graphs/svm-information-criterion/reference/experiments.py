"""The experiments behind Tables 1 to 5 and Figure 1."""

from collections import defaultdict

import numpy as np
from ranking import nested_models
from samples import FILES, benchmark_rows, make_inputs, read_benchmark, standardise
from selection import (
    criterion_values,
    error_rate,
    first_least,
    member,
    scored_models,
    selection_kind,
    validation_values,
)

KERNELS = ("linear", "quadratic", "radial")
STACKED_ENTRIES = 100_000


def draw(rng, population, n, p):
    y = rng.choice([-1.0, 1.0], n)
    return make_inputs(population, rng.standard_normal((n, p)), y), y


def simulated(rng, population, n, p, runs, n_test):
    for _ in range(runs):
        x, y = draw(rng, population, n, p)
        x_test, y_test = draw(rng, population, n_test, p)
        yield {"x": x, "y": y, "x_test": x_test, "y_test": y_test}


def splits(rng, name, n, runs):
    for _ in range(runs):
        rows = rng.permutation(len(read_benchmark(name)[1]))
        test = benchmark_rows(name, rows[n:])
        yield benchmark_rows(name, rows[:n]) | {"x_test": test["x"], "y_test": test["y"]}


def with_folds(runs):
    """The rows are in random order already."""
    return (run | {"folds": np.arange(len(run["y"])) % 10} for run in runs)


def standardised(run):
    x, x_test = standardise(run["x"], run.get("x_test", run["x"]))
    return run | {"x": x, "x_test": x_test}


def stacks(runs):
    """Runs of one shape and one set of folds are fitted together, as many as the processor's cache holds."""
    alike = defaultdict(list)
    for run in runs:
        alike[run["x"].shape, tuple(run.get("folds", ()))].append(run)
    for ((n, _), _), group in alike.items():
        count = max(STACKED_ENTRIES // n**2, 1)
        yield from (group[start : start + count] for start in range(0, len(group), count))


def selections(runs, ranking, kernel, cost, validation):
    """Yield each run with the model of each criterion. `validation` is None, or adds the criteria that use folds."""
    for stack in stacks(runs):
        x, y = (np.array([run[key] for run in stack]) for key in "xy")
        method = ranking, kernel, 1 / x.shape[-1], cost
        models, values = scored_models(x, y, *method)
        if validation:
            values |= validation(x, y, stack[0]["folds"], *method)
        for i, run in enumerate(stack):
            yield run, {name: member(models[first_least(each[i])], i) for name, each in values.items()}


def run_errors(run, chosen, kernel):
    samples = run["x"], run["y"], run["x_test"], run["y_test"]
    distinct = {len(model.columns): model for model in chosen.values()}
    errors = {size: error_rate(model, *samples, kernel, 1 / run["x"].shape[1]) for size, model in distinct.items()}
    return {name: errors[len(model.columns)] for name, model in chosen.items()}


def percentages(results):
    results = list(results)
    return {name: 100 * np.mean([each[name] for each in results]) for name in results[0]}


def mean_errors(runs, kernel, cost, validation=None):
    runs = list(map(standardised, runs))
    return {
        ranking: percentages(run_errors(*each, kernel) for each in selections(runs, ranking, kernel, cost, validation))
        for ranking in ("influence", "fisher")
    }


def kind_shares(runs, kernel, cost, relevant, validation=None):
    return percentages(
        {f"{name}.{kind}": selection_kind(m.columns, relevant) == kind for name, m in chosen.items() for kind in "cuor"}
        for _, chosen in selections(map(standardised, runs), "influence", kernel, cost, validation)
    )


def error_rates(population, kernel, settings, n_test, cost, data, seed):
    rng = np.random.default_rng(seed)
    data = data or {label: simulated(rng, population, n_test=n_test, **size) for label, size in settings.items()}
    return {label: mean_errors(runs, kernel, cost) for label, runs in data.items()}


def frequencies(population, kernel, settings, relevant, cost, data, seed):
    rng = np.random.default_rng(seed)
    data = data or {label: simulated(rng, population, n_test=0, **size) for label, size in settings.items()}
    return {label: kind_shares(runs, kernel, cost, relevant) for label, runs in data.items()}


def benchmark_runs(name, n, p, runs, n_test, seed):
    rng = np.random.default_rng(seed)
    return list(splits(rng, name, n, runs) if name in FILES else simulated(rng, name, n, p, runs, n_test))


def benchmark(name, n, p, runs, n_test, cost, data, seed):
    data = data or benchmark_runs(name, n, p, runs, n_test, seed)
    return {kernel: mean_errors(data, kernel, cost) for kernel in KERNELS}


def folded_runs(population, settings, runs, n_test, seed):
    rng = np.random.default_rng(seed)
    return {
        label: with_folds(simulated(rng, population, runs=runs, n_test=n_test, **size))
        for label, size in settings.items()
    }


def error_rates_cv(population, kernel, settings, runs, n_test, cost, data, seed):
    data = data or folded_runs(population, settings, runs, n_test, seed)
    return {label: mean_errors(own, kernel, cost, validation_values) for label, own in data.items()}


def frequencies_cv(population, kernel, settings, runs, relevant, cost, data, seed):
    data = data or folded_runs(population, settings, runs, 0, seed)
    return {label: kind_shares(own, kernel, cost, relevant, validation_values) for label, own in data.items()}


def benchmark_cv(name, n, p, runs, n_test, cost, data, seed):
    data = data or dict.fromkeys(KERNELS, tuple(with_folds(benchmark_runs(name, n, p, runs, n_test, seed))))
    return {kernel: mean_errors(own, kernel, cost, validation_values) for kernel, own in data.items()}


def criteria_correlation(n, p, runs, cost, data, seed):
    values = []
    for run in map(standardised, data or simulated(np.random.default_rng(seed), "equal", n, p, runs, 0)):
        model, gram = next(nested_models(run["x"], run["y"], "influence", "linear", None, cost))
        found = criterion_values(model, gram, run["y"], cost)
        values.append([found["svmica"], found["kric"]])
    return {"correlation": np.corrcoef(values, rowvar=False)[0, 1]}
