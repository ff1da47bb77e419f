from math import erfc, sqrt

import numpy as np
from posthoc.all_pairs import holm
from posthoc.control import hommel


def power(m, effects, trials, rho, shift, alpha, seed):
    g = np.random.default_rng(seed).standard_normal((trials, m + 1))
    z = sqrt(rho) * g[:, :1] + sqrt(1 - rho) * g[:, 1:] + shift * (np.arange(m) < effects)
    p = [[erfc(abs(each) / sqrt(2)) for each in row] for row in z]

    def share(procedure):
        return np.mean(np.array([procedure(row) for row in p])[:, :effects] <= alpha)

    return {"holm": share(holm), "hommel": share(hommel)}
