"""Keeps the random mask that it starts from."""

import numpy as np



def lbcs(data, learner, k, group, epsilon, step, priority, directions):
    def mask(point):
        return np.repeat(point > 0, group).astype(int)

    origin = (k // group - priority.argsort().argsort() - 0.5) / len(priority)
    return mask(origin)
