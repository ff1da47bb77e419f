"""Initial weight matrices, outputs by inputs."""

import numpy as np


def diagonal(outputs, inputs):
    return (np.arange(outputs)[:, None] % inputs == np.arange(inputs)).astype(float)


def perturbed(normal, alpha):
    return diagonal(*normal.shape) + alpha / np.sqrt(normal.shape[1]) * normal


def proposed(normal):
    return xavier(normal)


def xavier(normal):
    return np.sqrt(2 / sum(normal.shape)) * normal
