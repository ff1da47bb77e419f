"""The network, with its derivatives in x and t carried through each layer."""

from itertools import pairwise

import numpy as np


def _sizes(width):
    return pairwise([2, width, width, width, 1])


def initialise(width, seed):
    rng = np.random.default_rng(seed)
    layers = [np.r_[rng.standard_normal(ins * outs) * np.sqrt(2 / (ins + outs)), np.zeros(outs)] for ins, outs in _sizes(width)]
    return np.concatenate(layers)


def forward(weights, width, points):
    """u, u_x, u_t, u_xx and u_tt at each point, and what `backward` needs."""
    state, tape = np.zeros((5, *points.shape)), []
    state[0], state[1:3] = points, np.eye(2)[:, None]
    for ins, outs in _sizes(width):
        matrix, bias, weights = weights[: ins * outs].reshape(outs, ins), weights[ins * outs :][:outs], weights[ins * outs + outs :]
        z = state[..., ::-1] @ matrix.T[::-1]
        value = np.sinh(z[:1] + bias) / np.cosh(z[:1] + bias)
        slope = 1 - value**2
        bend = -2 * value * slope
        tape.append((matrix, state, z, value, slope, bend))
        state = np.concatenate([value, slope * z[1:3], slope * z[3:] + bend * z[1:3] ** 2])
    z[0] += bias
    return z[..., 0], tape


def backward(tape, sensitivity):
    found, by_z = [], sensitivity[..., None]
    for (matrix, state, *_), below in zip(tape[::-1], [*tape[-2::-1], None], strict=True):
        found += [by_z[0].sum(0), (by_z.transpose(0, 2, 1) @ state).sum(0).ravel()]
        if below:
            _, _, z, value, slope, bend = below
            by_state, first = by_z @ matrix, z[1:3]
            by_z = slope * by_state
            by_z[1:3] += 2 * bend * first * by_state[3:]
            curved = bend * z[3:] - 2 * (slope**2 + value * bend) * first**2
            by_z[0] += (bend * first * by_state[1:3] + curved * by_state[3:]).sum(0)
    return np.concatenate(found[::-1])


def predict(weights, width, points):
    return forward(weights, width, points)[0][0]
