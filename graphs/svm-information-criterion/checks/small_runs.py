"""The runs of the small experiments: the paper's populations and sample sizes, with fewer variables.

Few runs of this size are free of near ties, so the seeds of those that are have been found ahead, and are kept in
small_runs.json. `python -m checks.small_runs`, with reference/ on the path, finds them again.
"""

import json
import zlib
from itertools import count, islice, product
from pathlib import Path

import numpy as np
from experiments import KERNELS, draw
from samples import read_benchmark, standardise

from checks.screens import RANKINGS, Margins, clear_points, firm_choices

SEEDS = Path(__file__).with_suffix(".json")
WIDTHS = {13: 8, 20: 8, 25: 6, 50: 7, 100: 8, 200: 9}
TEST_POINTS, PAPER_RUNS = 200, 100
MARGINS = Margins(influence=0.003, criterion=0.15, held_out=0.003, test=0.003)


def _run(key, seed, test_seed=1):
    purpose, population, _, n, p = key.split()
    n, p = int(n), WIDTHS[int(p)]
    rng, test_rng = (np.random.default_rng([zlib.crc32(key.encode()), seed, each]) for each in (0, test_seed))
    if population == "heart":
        inputs, classes = read_benchmark(population)
        train, rest = np.split(rng.permutation(len(classes)), [n])
        samples = [(inputs[rows, :p], classes[rows]) for rows in (train, test_rng.permutation(rest)[:TEST_POINTS])]
    else:
        samples = [draw(rng, population, n, p), draw(test_rng, population, TEST_POINTS, p)]
    (x, y), (x_test, y_test) = samples
    run = {"x": x, "y": y, "folds": rng.permutation(n) % 10}
    return run | {"x_test": x_test, "y_test": y_test} if purpose == "errors" else run


def _data(runs, keys):
    """At the paper's own setting, the submission simulates."""
    if runs == PAPER_RUNS:
        return {"data": None}
    seeds = json.loads(SEEDS.read_text())
    return {"data": {label: [_run(key, *each) for each in seeds[key][:runs]] for label, key in keys.items()}}


def error_runs(seed, population, kernel, settings, runs):
    return _data(runs, {label: f"errors {population} {kernel} {s['n']} {s['p']}" for label, s in settings.items()})


def frequency_runs(seed, population, kernel, settings, runs):
    return _data(runs, {label: f"kinds {population} {kernel} {s['n']} {s['p']}" for label, s in settings.items()})


def benchmark_runs(seed, name, n, p, runs):
    return _data(runs, {kernel: f"errors {name} {kernel} {n} {p}" for kernel in KERNELS})


def _firm_seeds(key):
    purpose, _, kernel, _, _ = key.split()
    for seed in count(1):
        run = _run(key, seed)
        x, y, chosen = standardise(run["x"], run["x"])[0], run["y"], []
        gamma = 1 / x.shape[1]
        for ranking in RANKINGS if purpose == "errors" else RANKINGS[:1]:
            found = abs(y.sum()) < len(y) / 2 and firm_choices(x, y, ranking, kernel, gamma, 1.0, run["folds"], MARGINS)
            if not found:
                break
            chosen += found
        else:
            if purpose == "kinds":
                yield [seed]
                continue
            for test_seed in range(1, 60):
                x_test = standardise(run["x"], _run(key, seed, test_seed)["x_test"])[1]
                if clear_points(chosen, x, y, x_test, kernel, gamma, MARGINS).all():
                    yield [seed, test_seed]
                    break


def _wanted():
    sizes = ["25 25", "25 50", "25 100", "50 25", "50 50", "50 100", "100 25", "100 50", "200 25"]
    for (population, widest), kernel in product({"equal": "25 100", "unequal": "25 200"}.items(), KERNELS[:2]):
        yield from ((f"errors {population} {kernel} {size}", 2) for size in dict.fromkeys([*sizes, widest]))
        yield from ((f"kinds {population} {kernel} {size}", 7) for size in ("25 25", "200 25", widest))
    for name, size in {"heart": "25 13", "ringnorm": "122 20", "twonorm": "122 20"}.items():
        yield from ((f"errors {name} {kernel} {size}", 2) for kernel in KERNELS)


if __name__ == "__main__":
    lines = [f'  "{key}": {list(islice(_firm_seeds(key), runs))}' for key, runs in _wanted()]
    SEEDS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
