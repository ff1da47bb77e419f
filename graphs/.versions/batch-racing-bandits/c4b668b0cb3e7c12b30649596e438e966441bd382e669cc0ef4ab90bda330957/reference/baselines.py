"""The fixed-budget baselines."""

from math import ceil, log2

import numpy as np

from batches import Tape, outcome, round_robin


def uniform(rewards, k, b, r, budget):
    counts = np.zeros(len(rewards), int)
    for _ in range(budget):
        counts += round_robin(counts, b, r)
    return outcome(Tape(rewards).ranked(np.arange(len(rewards)), counts)[:k], budget, counts)


def halving(rewards, k, b, r, budget):
    tape, n = Tape(rewards), len(rewards)
    alive, counts, stages = np.arange(n), np.zeros(n, int), ceil(log2(n / k))
    for _ in range(stages):
        for _ in range(budget // stages):
            counts[alive] += round_robin(counts[alive], b, r)
        alive = np.sort(tape.ranked(alive, counts)[: max(ceil(len(alive) / 2), ceil(b / r), k)])
    return outcome(tape.ranked(alive, counts)[:k], budget // stages * stages, counts)
