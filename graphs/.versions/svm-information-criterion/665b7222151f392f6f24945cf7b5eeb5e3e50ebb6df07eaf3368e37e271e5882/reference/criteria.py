"""The selection criteria. All but the KRIC also take one model to a row."""

import numpy as np
from scipy.linalg import lapack

ETA = np.log(2)


def margin_slacks(y, fitted):
    return np.maximum(1 - y * fitted, 0)


def svmica(slacks, size):
    return slacks.sum(axis=-1) + 2 * size


def svmicb(slacks, size):
    return slacks.sum(axis=-1) + np.log(slacks.shape[-1]) * size


def grm(error, size, n):
    return error + size / n * (1 + np.sqrt(1 + error * n / size))


def kric(gram, y, fitted, cost):
    """With T = diag(t) and B = T^1/2 Q T^1/2 + ridge, (QT + ridge)^-1 Q = T^-1/2 (I - ridge B^-1) T^-1/2."""
    n, ridge = len(y), ETA / cost
    odds = np.exp(-ETA * fitted * y)
    signed = y * np.sqrt(odds)
    root = ETA * signed / (1 + odds)
    b = gram * root * root[:, None]
    b.flat[:: n + 1] += ridge
    factor = lapack.dtrtri(lapack.dpotrf(b.T, overwrite_a=True)[0], overwrite_c=True)[0]
    diagonal = odds @ (1 - ridge * np.einsum("ij,ij->i", factor, factor))
    projected = signed @ factor
    centring = (odds.sum() - ridge * (projected @ projected)) / n
    return 2 * (np.log1p(odds).sum() + diagonal - centring)


def krics(kric_value, fitted, cost):
    nu = np.exp(-cost * np.maximum(1 - fitted, 0)) + np.exp(-cost * np.maximum(1 + fitted, 0))
    return kric_value - 2 * fitted.shape[-1] * np.log(nu.sum(axis=-1) / (1 + np.exp(-2 * cost)))
