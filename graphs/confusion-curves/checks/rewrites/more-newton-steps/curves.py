"""The learning curves of Sections 2.3 to 2.5. A confusion matrix is a last axis of TP, FP, FN and TN."""

import numpy as np
from scipy.special import betaincinv, expit

EXPONENTS = np.delete(np.arange(-100, 101), 100) / 100


def metrics(counts):
    tp, fp, fn, tn = np.moveaxis(counts, -1, 0)
    precision = tp / np.where(tp + fp > 0, tp + fp, np.inf)
    return np.stack([(fp + fn) / (tp + fp + fn + tn), precision, tp / (tp + fn), 2 * tp / (2 * tp + fp + fn)], -1)


def regressions(sizes, hits, misses):
    """The greatest log likelihood, the intercept and the slope, for each exponent."""
    power = sizes ** EXPONENTS[:, None]
    centre, scale = power.mean(1), power.std(1)
    z = (power.T - centre) / scale
    hits, total = hits[..., None], (hits + misses)[..., None]
    level, slope = np.log(hits.sum(-2) / misses.sum(-1, keepdims=True)), np.zeros_like(centre)
    for _ in range(9):
        chance = expit(level[..., None, :] + slope[..., None, :] * z)
        gap, weight = hits - total * chance, total * chance * (1 - chance)
        g0, g1, h0, h1, h2 = (term.sum(-2) for term in (gap, gap * z, weight, weight * z, weight * z**2))
        determinant = h0 * h2 - h1**2
        level, slope = level + (h2 * g0 - h1 * g1) / determinant, slope + (h0 * g1 - h1 * g0) / determinant
    logit = level[..., None, :] + slope[..., None, :] * z
    return (hits * logit - total * np.logaddexp(0, logit)).sum(-2), level - slope * centre / scale, slope / scale


def estimate(sizes, counts):
    tp, fp, fn, tn = np.moveaxis(counts, -1, 0)
    positive, negative = regressions(sizes, tp, fn), regressions(sizes, tn, fp)
    best = (positive[0] + negative[0] - 5 * np.abs(EXPONENTS + 0.5)).argmax(-1)
    found = [
        np.take_along_axis(v, best[..., None], -1)[..., 0] for v in (positive[1], negative[1], positive[2], negative[2])
    ]
    return np.stack([*found, EXPONENTS[best]], -1)


def cell_chances(parameters, size, prior):
    alpha_tp, alpha_tn, eta_tp, eta_tn, gamma = np.moveaxis(parameters, -1, 0)
    tp, tn = prior * expit(alpha_tp + eta_tp * size**gamma), (1 - prior) * expit(alpha_tn + eta_tn * size**gamma)
    return np.stack([tp, 1 - prior - tn, prior - tp, tn], -1)


def confidence_bands(chances, validation_size, alpha):
    tp, fp, fn, tn = np.moveaxis(validation_size * chances, -1, 0)[..., None]
    pairs = [(fp + fn, tp + tn), (tp, fp), (tp, fn), (tp, fp + fn + 1)]
    *bands, share = (betaincinv(a + 1, b + 1, [alpha / 2, 1 - alpha / 2]) for a, b in pairs)
    return np.stack([*bands, 2 * share / (1 + share)], -2)
