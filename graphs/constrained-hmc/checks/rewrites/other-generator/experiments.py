import numpy as np

import gibbs
from diagnostics import autocorrelation, ess_percent
from samplers import chmc, metropolis
from targets import energy, gaussian


def noise(seed, length, runs, n):
    rng = np.random.Generator(np.random.SFC64(seed))
    return {
        "normal": rng.normal(size=(length, runs, n)),
        "uniform": rng.random((length, runs)),
        "sweeps": rng.random((length, runs, n)),
    }


def sphere(samplers, d, a, start, mass, h, h_metropolis, cells, runs, length, random, seed):
    n = len(d)
    random = random or noise(seed, length, runs, n)
    target = {"d": np.array(d, float), "A": np.diag(a)}
    manifold = {"Q": np.eye(n)[None], "B": np.zeros((1, n)), "b": np.ones(1)}
    first = np.tile(start / np.linalg.norm(start), (runs, 1))
    given, system = (first, random["normal"], random["uniform"]), (mass * np.eye(n), target, manifold)
    found = {}
    for name in samplers:
        if name == "gibbs":
            states = gibbs.chain(first, random["sweeps"], cells, target)
        elif name == "metropolis":
            states = metropolis(*given, h_metropolis, *system)
        else:
            states = chmc(*given, h, {"langevin": 1, "chmc2": 2, "chmc3": 3, "chmc4": 4}[name], *system)
        values = energy(states, target)["value"]
        found[name] = {"energy": values.mean(), "ess": np.mean([ess_percent(run) for run in values.T])}
    return found


def plane(mean, variances, rows, start, h, steps, runs, length, random, seed):
    mean, rows = np.array(mean, float), np.array(rows, float)
    m, n = rows.shape
    random = random or noise(seed, length, runs, n)
    target = gaussian(mean, np.diag(variances))
    system = np.eye(n), target, {"Q": np.zeros((m, n, n)), "B": rows, "b": rows @ mean}
    first = np.array([np.tile(start, (runs, 1)), np.tile(mean, (runs, 1))])
    given = first, random["normal"], random["uniform"]
    chains = {
        "chmc": chmc(*given, h, steps, *system),
        "langevin": chmc(*given, h, 1, *system),
        "metropolis": metropolis(*given, h, *system),
    }
    return {
        name: {
            "error": abs(states[:, 0, :, 0].mean() - mean[0]),
            "lag1": np.mean([autocorrelation(run)[1] for run in energy(states[:, 1], target)["value"].T]),
        }
        for name, states in chains.items()
    }
