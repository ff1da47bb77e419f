"""Top-k identification with fixed confidence."""

import numpy as np

from batches import Tape, outcome, round_robin


def deviation(tau, omega):
    return np.sqrt(4 * np.log(np.log2(2 * tau) / omega) / tau)


def confidence_bounds(means, counts, n, delta):
    radius = deviation(counts, np.sqrt(delta / (6 * n)))
    return {"lower": means - radius, "upper": means + radius}


def decide(lower, upper, k):
    return {
        "accept": (lower > np.sort(upper)[-k - 1]).nonzero()[0],
        "reject": (upper < np.sort(lower)[-k]).nonzero()[0],
    }


def race(tape, k, delta, b, r, spacing):
    """Algorithm 2. The batches between two tests are `spacing` times those so far, and at least one."""
    n = len(tape.lengths)
    alive, counts, accepted, batches = np.arange(n), np.zeros(n, int), [], 0
    while len(alive):
        stride = max(1, int(spacing * batches))
        counts[alive] += round_robin(counts[alive], stride * b, stride * r)
        batches += stride
        own = counts[alive]
        # One pull gives a radius above 1, so nothing is decided before every arm has been pulled.
        if own.all():
            found = decide(**confidence_bounds(tape.means(alive, own), own, n, delta), k=k - len(accepted))
            if len(settled := np.concatenate([found["accept"], found["reject"]])):
                accepted.extend(alive[found["accept"]])
                alive = np.delete(alive, settled)
    return outcome(accepted, batches, counts)


def batch_racing(rewards, k, delta, b, r):
    return race(Tape(rewards), k, delta, b, r, spacing=0)
