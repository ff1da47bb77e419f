"""Initial weight matrices, outputs by inputs."""

import numpy as np


def diagonal(outputs, inputs):
    return (np.arange(outputs)[:, None] % inputs == np.arange(inputs)).astype(float)


def perturbed(normal, alpha):
    return diagonal(*normal.shape) + alpha / np.sqrt(normal.shape[0]) * normal


def proposed(normal):
    return perturbed(normal, 0.085)


def xavier(normal):
    return np.sqrt(2 / sum(normal.shape)) * normal
