"""Table 1: by how much batches cut the number of rounds."""

import numpy as np

from batches import Tape
from complexity import batch_bound, gaps, sufficient_pulls
from instances import toy_means
from racing import race


def _ratios(cost, settings):
    return {f"b{b}_r{r}": b for b, r in settings}


def theory(instance, n, k, delta, settings, means):
    means = toy_means(instance, n, k) if means is None else means
    pulls = sufficient_pulls(gaps(means, k), delta)
    return _ratios(lambda b, r: batch_bound(pulls, b, r), settings)


def _simulated(means, k, delta, runs, seed):
    rng = np.random.default_rng(seed)
    lengths = sufficient_pulls(gaps(means, k), delta)
    for _ in range(runs):
        yield [rng.random(length, np.float32) < mean for mean, length in zip(means, lengths)]


def actual(instance, n, k, delta, settings, runs, spacing, rewards, seed):
    if rewards is None:
        rewards = _simulated(toy_means(instance, n, k), k, delta, runs, seed)
    tapes = [Tape(table) for table in rewards]
    return _ratios(lambda b, r: sum(race(tape, k, delta, b, r, spacing)["batches"] for tape in tapes), settings)
