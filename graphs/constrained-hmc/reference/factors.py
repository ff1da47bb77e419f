"""HMC on the factors of a low-rank model, with or without their orthonormality constraints. The mass is the identity."""

import numpy as np

from ratings import energy

FRAMES = ("U", "V")


def tangent(p, frame):
    inner = p @ frame.T
    return p - (inner + inner.T) / 2 @ frame


def land(free, frame):
    for _ in range(100):
        excess = free @ free.T - np.eye(len(free))
        if np.abs(excess).max() < 1e-14:
            break
        free = free - excess / 2 @ frame
    return free


def leapfrog(p, q, here, h, potential, frames):
    end = {name: q[name] + h * (p[name] - h / 2 * here[name]) for name in q}
    end |= {name: land(end[name], q[name]) for name in frames}
    there = potential(end)
    p = {name: (end[name] - q[name]) / h - h / 2 * there[name] for name in q}
    return p | {name: tangent(p[name], end[name]) for name in frames}, end, there


def total(p, here):
    return here["value"] + sum((each**2).sum() for each in p.values()) / 2


def chain(start, pairs, values, sigma, logistic, constrained, normal, uniform, h, steps):
    def potential(q):
        return energy(**q, pairs=pairs, values=values, sigma=sigma, logistic=logistic)

    q, frames, states = {name: start[name] for name in ("U", "V", "s")}, FRAMES if constrained else (), []
    for z, u in zip(normal, uniform):
        parts = np.split(z, [q["U"].size, q["U"].size + q["V"].size])
        p = {name: part.reshape(q[name].shape) for name, part in zip(q, parts)}
        p |= {name: tangent(p[name], q[name]) for name in frames}
        end, here = q, potential(q)
        before = total(p, here)
        for _ in range(steps):
            p, end, here = leapfrog(p, end, here, h, potential, frames)
        if np.log(u) <= before - total(p, here):
            q = end
        states.append(q)
    return {name: np.array([state[name] for state in states]) for name in q}
