"""The expected rewards of the two toy problems."""

import numpy as np


def toy_means(instance, n, k):
    if instance == "linear":
        return np.linspace(1, 0, n)
    return np.where(np.arange(n) < k, 0.5, 0.3)
