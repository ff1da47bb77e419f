"""Top-k identification with a fixed budget: BatchSAR and its guarantee."""

from math import ceil, exp

import numpy as np

from batches import Tape, outcome, round_robin


def _finalists(b, r):
    return max(ceil(b / r), 2)


def _harmonic(n, b, r):
    last = _finalists(b, r)
    return last / 2 + sum(1 / i for i in range(last + 1, n + 1))


def _reserve(n, b, r):
    """The pulls set aside for what whole batches may overshoot."""
    last = _finalists(b, r)
    return sum(ceil(b / i) for i in range(last + 1, n + 1)) + b + last * min(r, ceil(b / 2)) + n


def schedule(n, b, r, budget):
    share = (b * budget - _reserve(n, b, r)) / _harmonic(n, b, r)
    return [ceil(share / alive) for alive in [*range(n, _finalists(b, r), -1), 2]]


def adaptive_target(alive, spent, b, r, budget):
    return ceil((b * budget - spent - _reserve(alive, b, r)) / (_harmonic(alive, b, r) * alive))


def safest_removal(means, k):
    order = np.argsort(-means, kind="stable")
    best, worst = order[0], order[-1]
    accept = bool(means[best] - means[order[k]] > means[order[k - 1]] - means[worst])
    return {"arm": int(best if accept else worst), "accept": accept}


def _stages(rewards, k, b, r, target, unfinished):
    """`target(alive, counts)` ends an eliminating stage; the last goes on while `unfinished(fewest pulls, batches)`."""
    tape, n = Tape(rewards), len(rewards)
    alive, counts, accepted, batches = np.arange(n), np.zeros(n, int), [], 0
    while len(alive) > _finalists(b, r):
        needed = target(alive, counts)
        while counts[alive].min() < needed:
            counts[alive] += round_robin(counts[alive], b, r)
            batches += 1
        removal = safest_removal(tape.means(alive, counts[alive]), k - len(accepted))
        if removal["accept"]:
            accepted.append(alive[removal["arm"]])
        alive = np.delete(alive, removal["arm"])
        # A tie rejects, so the last wanted arm is never accepted here and the second early exit cannot occur.
        if len(accepted) + len(alive) == k:
            return outcome([*accepted, *alive], batches, counts)
    while unfinished(counts[alive].min(), batches):
        counts[alive] += round_robin(counts[alive], b, r)
        batches += 1
    return outcome([*accepted, *tape.ranked(alive, counts)[: k - len(accepted)]], batches, counts)


def batch_sar(rewards, k, b, r, budget):
    targets = schedule(len(rewards), b, r, budget)
    return _stages(
        rewards, k, b, r, lambda alive, _: targets[len(rewards) - len(alive)], lambda fewest, _: fewest < targets[-1]
    )


def batch_sar_adaptive(rewards, k, b, r, budget):
    def target(alive, counts):
        return adaptive_target(len(alive), counts.sum() - counts[alive].sum(), b, r, budget)

    return _stages(rewards, k, b, r, target, lambda _, batches: batches < budget)


def hardness(gaps, b, r):
    ordered, n = np.sort(gaps), len(gaps)
    ranks = [2, *range(_finalists(b, r) + 1, n + 1)]
    return _harmonic(n, b, r) / b * max(i / ordered[i - 1] ** 2 for i in ranks)


def error_bound(gaps, b, r, budget):
    n = len(gaps)
    return 2 * n**2 * exp(-(budget - _reserve(n, b, r) / b) / (8 * hardness(gaps, b, r)))
