import numpy as np
from bandits.baselines import halving, uniform


def tails(n, k, b, r, budget, problems, freedom, scale, seed):
    rng = np.random.default_rng(seed)
    means = rng.random((problems, n))
    rewards = means[..., None] + scale * rng.standard_t(freedom, (problems, n, r * budget))

    def regret(algorithm):
        chosen = (algorithm(rows, k, b, r, budget)["arms"] for rows in rewards)
        return np.mean([np.sort(own)[-k:].sum() - own[arms].sum() for own, arms in zip(means, chosen, strict=True)])

    return {"halving": regret(halving), "uniform": regret(uniform)}
