"""The experiments."""

from itertools import product

import numpy as np

import network
import newton
import optimisers
import pdes
import spectrum


def _measure(problem, weights, grid):
    error = pdes.relative_error(weights, problem["width"], problem["pde"], problem["coefficient"], grid)
    return {"loss": pdes.evaluate(problem, weights)[0], "l2re": error}


def _runs(pde, sweep, rates, switches):
    for width, seed, rate, switch in product(sweep["widths"], sweep["seeds"], rates, switches):
        problem = pdes.sample(pde, sweep["grid"], sweep["residual_points"], seed)
        problem |= {"pde": pde, "coefficient": sweep["coefficient"], "width": width}
        weights = optimisers.train_adam(problem, network.initialise(width, seed), rate, switch)
        run = optimisers.train_lbfgs(problem, weights, 100, sweep["iterations"] - switch)
        yield run | _measure(problem, run["weights"], sweep["grid"]) | {"problem": problem, "seed": seed}


def compare(pde, sweep):
    plans = {
        "adam": (sweep["rates"], [sweep["iterations"]]),
        "lbfgs": ([None], [0]),
        "both": (sweep["rates"], sweep["switches"]),
    }
    runs = {name: list(_runs(pde, sweep, *plan)) for name, plan in plans.items()}
    return {name: {key: min(run[key] for run in each) for key in ("loss", "l2re")} for name, each in runs.items()}


def _best(pde, sweep):
    return min(_runs(pde, sweep, sweep["rates"], sweep["switches"]), key=lambda run: run["l2re"])


def fine_tune(pde, sweep, nncg, dampings, descent_rate):
    run = _best(pde, sweep)
    start = run["problem"], run["weights"]
    tuned = [newton.nys_newton(*start, **nncg, damping=damping, seed=run["seed"]) for damping in dampings]
    found = {"before": [run["weights"]], "nncg": tuned, "gd": [optimisers.descend(*start, descent_rate, nncg["iterations"])]}
    measured = {name: [_measure(run["problem"], weights, sweep["grid"]) for weights in each] for name, each in found.items()}
    return {name: min(each, key=lambda one: one["loss"]) for name, each in measured.items()}


def spectra(pde, sweep, nodes):
    run, found = _best(pde, sweep), {}
    for part in ("total", *pdes.PARTS):
        plain, size = pdes.Hessian(run["problem"], run["weights"], part), len(run["weights"])
        preconditioned = spectrum.Preconditioned(plain, run["steps"], run["changes"])
        found[part] = {
            "plain": spectrum.quadrature(plain, np.ones(size), nodes)["nodes"][-1],
            "preconditioned": spectrum.quadrature(preconditioned, np.ones(size + len(run["steps"])), nodes)["nodes"][-1],
        }
    return found | {"conditions": max(found["initial"]["plain"], found["boundary"]["plain"])}
