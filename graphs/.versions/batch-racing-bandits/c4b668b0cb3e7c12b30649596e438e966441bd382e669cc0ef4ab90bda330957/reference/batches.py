"""Spreading a batch over arms, and reading what the pulls paid."""

import numpy as np


def round_robin(counts, b, r):
    """Algorithm 1, filling a whole level of pull counts at a time."""
    counts = np.asarray(counts)
    total = min(b, len(counts) * r)
    pulls = np.maximum(counts.min() + total // len(counts) - counts, 0)
    while left := total - pulls.sum():
        level = np.where(pulls < r, counts + pulls, np.inf)
        pulls[(level == level.min()).nonzero()[0][:left]] += 1
    return pulls


class Tape:
    """One row of rewards for each arm. A row that runs out starts again."""

    def __init__(self, rewards):
        self.lengths = np.array([len(row) for row in rewards])
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.sums = np.cumsum(np.concatenate([[False], *rewards]))
        self.totals = self.sums[self.starts + self.lengths] - self.sums[self.starts]

    def means(self, arms, counts):
        """The empirical means of `arms` after `counts` pulls; zero for an arm that was never pulled."""
        laps, rest = np.divmod(counts, self.lengths[arms])
        starts = self.starts[arms]
        return (laps * self.totals[arms] + (self.sums[starts + rest] - self.sums[starts])) / np.maximum(counts, 1)

    def ranked(self, arms, counts):
        """`arms` from the best empirical mean to the worst. `counts` is for all arms."""
        return arms[np.argsort(-self.means(arms, counts[arms]), kind="stable")]


def outcome(arms, batches, counts):
    return {"arms": sorted(int(arm) for arm in arms), "batches": batches, "pulls": counts.tolist()}
