"""The two operators of Definition 1."""

import numpy as np


def on_matrix(matrix, lam):
    left, values, right = np.linalg.svd(matrix)
    return left * np.maximum(values, lam) @ right


def on_rows(rows, mu):
    return rows / (1 + np.linalg.norm(rows, axis=1, keepdims=True) / mu)
