"""Hyper-rectangular conformal regions, calibrated through the empirical copula of the scores."""

import numpy as np

from conformal import threshold


def copula_thresholds(scores, epsilon):
    ranks = scores.argsort(axis=0).argsort(axis=0)
    return np.sort(scores, axis=0)[threshold(ranks.max(axis=1), epsilon)]


def difficulty(mu, beta):
    return np.exp(mu) + beta


def regions(cal_errors, cal_sigma, test_errors, test_sigma, epsilon):
    half_widths = copula_thresholds(np.abs(cal_errors) / cal_sigma, epsilon) * test_sigma
    return {"inside": np.all(np.abs(test_errors) <= half_widths, axis=1), "volumes": np.prod(2 * half_widths, axis=1)}
