"""Algorithm 1."""

import numpy as np

from lexicographic import search
from network import objectives


def lbcs(data, learner, k, group, epsilon, step, priority, directions):
    def mask(point):
        return np.repeat(point > 0, group).astype(int)

    origin = (k // group - priority.argsort().argsort() - 0.5) / len(priority)
    return mask(search(lambda point: objectives(data, learner, mask(point)), origin, directions, epsilon, step)["best"])
