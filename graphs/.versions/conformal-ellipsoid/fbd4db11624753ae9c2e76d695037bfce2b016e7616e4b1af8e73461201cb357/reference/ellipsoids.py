"""Ellipsoidal conformal regions, with one covariance matrix for all instances or one for each."""

import math

import numpy as np
from scipy.spatial import KDTree

from conformal import threshold


def scores(errors, covariances):
    solved = np.linalg.solve(covariances, errors[..., None])[..., 0]
    return np.sqrt(np.sum(errors * solved, axis=1))


def volumes(covariances, radius):
    k = covariances.shape[-1]
    ball = math.pi ** (k / 2) / math.gamma(k / 2 + 1)
    return radius**k * np.sqrt(np.linalg.det(covariances)) * ball


def covariance(errors):
    centred = errors - errors.mean(axis=-2, keepdims=True)
    return np.swapaxes(centred, -1, -2) @ centred / (errors.shape[-2] - 1)


def local_covariances(x, errors, queries, neighbours):
    _, nearest = KDTree(x).query(queries, neighbours)
    return np.array([covariance(errors[rows]) for rows in nearest])


def blended_covariances(x, errors, queries, neighbours, lam):
    return lam * local_covariances(x, errors, queries, neighbours) + (1 - lam) * covariance(errors)


def regions(cal_errors, cal_covariances, test_errors, test_covariances, epsilon):
    radius = threshold(scores(cal_errors, cal_covariances), epsilon)
    return {"inside": scores(test_errors, test_covariances) <= radius, "volumes": volumes(test_covariances, radius)}
