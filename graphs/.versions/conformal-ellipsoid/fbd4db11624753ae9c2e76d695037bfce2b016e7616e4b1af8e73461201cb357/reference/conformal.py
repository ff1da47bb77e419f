"""Inductive conformal calibration, and the two measures of a set of regions."""

import math

import numpy as np


def threshold(scores, epsilon):
    return np.sort(scores)[math.ceil((1 - epsilon) * len(scores)) - 1]


def assess(inside, volumes):
    return {"validity": 100 * np.mean(inside), "efficiency": np.median(volumes)}
