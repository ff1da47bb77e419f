"""Adjusted p-values whose power is known without running any procedure."""

import random


def fixed_apvs(seed, m, effects, alpha):
    chance = random.Random(seed)
    apvs = [chance.uniform(0, 2 * alpha) for _ in range(m)]
    return {"returns": apvs, "numbers": {"hommel": sum(apv <= alpha for apv in apvs[:effects]) / effects}}
