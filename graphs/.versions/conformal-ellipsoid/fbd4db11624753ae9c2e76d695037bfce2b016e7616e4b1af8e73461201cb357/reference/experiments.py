"""The four non-conformity measures on one split of the data."""

import numpy as np

import ellipsoids
import rectangles
from conformal import assess
from regressors import forest, log_errors
from synthetic import targets


def compare(train, calibration, test, trees, neighbours, lam, beta, xi, epsilons, x, y, seed):
    if x is None:
        rng = np.random.default_rng(seed)
        x = rng.uniform(-5, 5, (train + calibration + test, 2))
        y = targets(x, rng.standard_normal(x.shape), xi)
    known, new = np.split(x, [train])
    fitted, errors = np.split(y - forest(known, y[:train], x, trees, seed), [train])
    local = ellipsoids.blended_covariances(known, fitted, new, neighbours, lam)
    overall = np.broadcast_to(ellipsoids.covariance(fitted), local.shape)
    shapes = {
        "sec": (rectangles, np.ones_like(errors)),
        "nec": (rectangles, rectangles.difficulty(log_errors(known, fitted, new, seed), beta)),
        "sge": (ellipsoids, overall),
        "nle": (ellipsoids, local),
    }
    cal, held = slice(calibration), slice(calibration, None)
    table = {
        name: [assess(**kind.regions(errors[cal], shape[cal], errors[held], shape[held], each)) for each in epsilons]
        for name, (kind, shape) in shapes.items()
    }
    return table | {"tilt": tilts(new[held], local[held], overall[held])}


def tilts(x, local, overall):
    rising = x[:, 0] * x[:, 1] > 0
    groups = {"falling": local[~rising], "global": overall, "rising": local[rising]}
    return {name: np.mean(c[:, 0, 1] / np.sqrt(c[:, 0, 0] * c[:, 1, 1])) for name, c in groups.items()}
