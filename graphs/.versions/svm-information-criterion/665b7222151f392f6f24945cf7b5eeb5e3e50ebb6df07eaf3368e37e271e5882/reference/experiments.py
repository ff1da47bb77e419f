"""The experiments behind Tables 1 to 5."""

from collections import defaultdict

import numpy as np
from samples import FILES, benchmark_rows, make_inputs, read_benchmark, standardise
from selection import chosen_models, error_rate, selection_kind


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


def run_errors(run, kernel, cost):
    x, x_test = standardise(run["x"], run["x_test"])
    y, gamma = run["y"], 1 / x.shape[1]
    return {
        f"{ranking}.{name}": 100 * error_rate(model, x, y, x_test, run["y_test"], kernel, gamma)
        for ranking in ("influence", "fisher")
        for name, model in chosen_models(x, y, ranking, kernel, gamma, cost).items()
    }


def run_kinds(x, y, kernel, cost, relevant):
    chosen = chosen_models(standardise(x, x)[0], y, "influence", kernel, 1 / x.shape[1], cost)
    kinds = {name: selection_kind(model.columns, relevant) for name, model in chosen.items()}
    return {f"{name}.{kind}": 100 * (found == kind) for name, found in kinds.items() for kind in "cuor"}


def averages(results):
    columns = defaultdict(list)
    for result in results:
        for name, value in result.items():
            columns[name].append(value)
    return {name: np.mean(values) for name, values in columns.items()}


def error_rates(population, kernel, settings, n_test, cost, data, seed):
    rng = np.random.default_rng(seed)
    data = data or {label: simulated(rng, population, n_test=n_test, **size) for label, size in settings.items()}
    return {label: averages(run_errors(run, kernel, cost) for run in runs) for label, runs in data.items()}


def frequencies(population, kernel, settings, relevant, cost, data, seed):
    rng = np.random.default_rng(seed)
    data = data or {label: simulated(rng, population, n_test=0, **size) for label, size in settings.items()}
    return {
        label: averages(run_kinds(run["x"], run["y"], kernel, cost, relevant) for run in runs)
        for label, runs in data.items()
    }


def benchmark(name, n, p, runs, n_test, cost, data, seed):
    rng = np.random.default_rng(seed)
    data = data or list(splits(rng, name, n, runs) if name in FILES else simulated(rng, name, n, p, runs, n_test))
    return {
        kernel: averages(run_errors(run, kernel, cost) for run in data) for kernel in ("linear", "quadratic", "radial")
    }
