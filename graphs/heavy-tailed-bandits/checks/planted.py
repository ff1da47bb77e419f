"""An answer whose regret is known without running any algorithm."""

import numpy as np


def fixed_arms(seed, n, k, budget, problems):
    means = np.random.default_rng(seed).random((problems, n))
    arms = sorted(np.random.default_rng([seed, 1]).choice(n, k, replace=False).tolist())
    regret = np.sort(means)[:, -k:].sum(axis=1) - means[:, arms].sum(axis=1)
    return {"returns": {"arms": arms, "batches": budget, "pulls": [budget] * n}, "numbers": {"uniform": regret.mean()}}
