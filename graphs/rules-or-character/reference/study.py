"""The tables and figures of the simulation results."""

import model
import numpy as np
from design import optimum, shift

SWEEPS = {
    "p_frag_0": (0.005, 0.4),
    "delta_mu": (0.2, 2.0),
    "r_sigma": (0.4, 1.0),
    "n_frag": (0.5, 4.0),
    "eps_min": (0.005, 0.2),
    "rho_edge": (0.005, 0.4),
    "e_0": (0.05, 0.95),
    "eps_ceiling": (0.1, 0.8),
}


def scales(scenario, changes):
    best = {f"t{power}": optimum(10.0**power, scenario, changes) for power in (2, 4, 6, 7, 8)}
    return {**best, "shift": shift(scenario, changes)}


def sensitivity(changes):
    moves = {}
    for name, ends in SWEEPS.items():
        first, last = (optimum(1e6, "moderate", {**changes, name: end}) for end in ends)
        moves[name] = last - first
    return moves


def phases(ranges, size, changes):
    rows, columns = ([{name: value} for value in np.linspace(*ends, size)] for name, ends in ranges.items())
    shifts = np.array([shift("moderate", {**changes, **row, **column}) for row in rows for column in columns])
    return {"low": shifts.min(), "high": shifts.max(), "positive": np.sum(shifts >= 0), "negative": np.sum(shifts < 0)}


def curve(scenario, name, values, changes):
    return {"best": [optimum(1e6, scenario, {**changes, name: value}) for value in values]}


def parts(scenario, weights, changes):
    t = 1e6
    q = model.common_mode(t, scenario, changes)
    normal, failed = model.losses(np.array(weights), t, scenario, changes)
    scale = t / model.context(scenario, changes)
    return {"normal": list(scale * (1 - q) * normal), "cmf": list(scale * q * failed)}
