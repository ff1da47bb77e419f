"""The cross-validation of Section 4.1, as Table 4 uses it."""

import numpy as np

import ellipsoids
import rectangles
from conformal import assess
from regressors import forest, log_errors


def one_fold(x, y, train, calibration, trees, epsilon, beta, seed):
    known, new = np.split(x, [train])
    fitted, errors = np.split(y - forest(known, y[:train], x, trees, seed), [train])
    local = ellipsoids.blended_covariances(known, fitted, new, train // 20, 0.95)
    mu = log_errors(known, np.maximum(np.abs(fitted), 1e-3), new, seed)
    shapes = {
        "sec": (rectangles, np.ones_like(errors)),
        "nec": (rectangles, rectangles.difficulty(mu, beta)),
        "sge": (ellipsoids, np.broadcast_to(ellipsoids.covariance(fitted), local.shape)),
        "nle": (ellipsoids, local),
    }
    cal, held = slice(calibration), slice(calibration, None)
    return {
        name: assess(**kind.regions(errors[cal], shape[cal], errors[held], shape[held], epsilon))
        for name, (kind, shape) in shapes.items()
    }


def cross_validate(shape, x, y, order, folds, tested, trees, epsilon, beta, seed):
    standardise = x is None
    if standardise:
        x, y = np.split(np.loadtxt("data/enb.csv", delimiter="|", skiprows=1), [8], axis=1)
    found = []
    for test in np.array_split(order, folds)[:tested]:
        rest = order[~np.isin(order, test)]
        calibration = len(rest) // 10
        train = len(rest) - calibration
        parts = [each[np.concatenate([rest, test])] for each in (x, y)]
        if standardise:
            parts = [(each - each[:train].mean(0)) / each[:train].std(0) for each in parts]
        found.append(one_fold(*parts, train, calibration, trees, epsilon, beta, seed))
    return {name: {key: np.mean([fold[name][key] for fold in found]) for key in row} for name, row in found[0].items()}
