"""Starts CADP from MVP's policy."""

import numpy as np

import domains
import mmdp
import solvers


def _known(problem):
    count = len(problem["training"]["rewards"])
    return problem["training"] | {"discount": problem["discount"], "prior": np.full(count, 1 / count)}


def _policy(problem, algorithm, horizon):
    known = _known(problem)
    if algorithm in ("mirror", "gradient"):
        settings = {"natural": algorithm == "gradient", "step": 3, "iterations": 10}
        return solvers.ascend(**known, initial=problem["initial"], horizon=horizon, **settings)
    policy = (solvers.mvp if algorithm in ("mvp", "cadp") else solvers.wsu)(**known, horizon=horizon)
    if algorithm == "cadp":
        policy = solvers.cadp(**known, initial=problem["initial"], policy=policy)
    return solvers.randomised(policy, known["rewards"])


def evaluate(domain, algorithm, horizon, unit, problem):
    problem = problem or domains.load(domain)
    test = problem["test"] | {"discount": problem["discount"], "initial": problem["initial"]}
    if algorithm == "oracle":
        found = solvers.oracle(**test, horizon=horizon)
    else:
        found = mmdp.returns(**test, policy=_policy(problem, algorithm, horizon))
    return {"mean": found.mean() / unit, "deviation": found.std(ddof=1) / unit}


def converge(horizon, problem, drawn):
    known, initial = _known(problem), problem["initial"]
    starts = {"wsu": solvers.wsu(**known, horizon=horizon), "mvp": solvers.mvp(**known, horizon=horizon), "drawn": drawn}
    curves = {name: [] for name in starts}
    for name, policy in starts.items():
        for _ in range(3):
            each = solvers.randomised(policy, known["rewards"])
            curves[name].append(mmdp.returns(**problem["test"], discount=known["discount"], initial=initial, policy=each).mean())
            policy = solvers.iterate(**known, initial=initial, policy=policy)
    return curves
