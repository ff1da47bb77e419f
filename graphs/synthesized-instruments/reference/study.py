"""The Monte Carlo studies of Section 5."""

import numpy as np
from estimator import baseline, proposed
from systems import LORENZ, PERIOD, SETTINGS, VAN_DER_POL


def target(section, clean):
    if section == "5.2":
        return baseline(section, clean, SETTINGS[section]["N"], SETTINGS[section]["p"], PERIOD)
    return LORENZ if section == "5.1" else VAN_DER_POL


def report(estimates, truth):
    mean, unit = estimates.mean(axis=0), np.linalg.norm(truth) / 100
    bias = np.linalg.norm(mean - truth) / unit
    std = np.sqrt(estimates.var(axis=0).sum()) / unit
    return {"bias": bias, "std": std, "rmse": np.hypot(bias, std)}


def _estimates(section, estimator, clean, trials, stream):
    setting, found = SETTINGS[section], []
    for trial in range(trials):
        noise = np.random.default_rng([stream, trial]).standard_normal(clean.shape)
        shared = section, clean + np.sqrt(setting["variance"]) * noise, setting["N"], setting["p"], PERIOD
        found.append(proposed(*shared, setting["lam"], setting["mu"]) if estimator == "proposed" else baseline(*shared))
    return np.array(found)


def errors(section, estimator, clean, trials, stream):
    return report(_estimates(section, estimator, clean, trials, stream), target(section, clean))


def attenuation(section, clean, trials, stream):
    size = np.linalg.norm(target(section, clean))
    return {
        estimator: 100 * (1 - np.linalg.norm(_estimates(section, estimator, clean, trials, stream).mean(axis=0)) / size)
        for estimator in ("proposed", "baseline")
    }
