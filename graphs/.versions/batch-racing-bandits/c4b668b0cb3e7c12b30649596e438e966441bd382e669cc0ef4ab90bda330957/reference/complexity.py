"""How hard an instance is, and the bound on the batches of BatchRacing."""

import numpy as np


def gaps(means, k):
    ordered = np.sort(means)
    return np.maximum(means - ordered[-k - 1], ordered[-k] - means)


def sufficient_pulls(gaps, delta):
    omega = np.sqrt(delta / (6 * len(gaps)))
    return 1 + np.floor(64 / gaps**2 * np.log(2 / omega * np.log2(192 / gaps**2 / omega))).astype(int)


def batch_bound(pulls, b, r):
    pulls, n = np.sort(pulls)[::-1], len(pulls)
    if b == 1:
        return pulls.sum()
    limit = min(r, b // 2)
    return pulls[0] / limit + pulls[b // limit :].sum() / b + np.log(n) + n / b + 1 / limit + 2
