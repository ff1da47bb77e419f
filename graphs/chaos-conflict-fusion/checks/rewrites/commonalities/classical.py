"""The earlier rules of combination. Sources lie along the last axis but one."""

import numpy as np


def joint(masses):
    """The mass of each pair of an intersection and a union."""
    count = masses.shape[-1]
    state = {(count - 1, 0): 1.0}
    for source in np.moveaxis(masses, -2, 0):
        after = {}
        for (meet, join), mass in state.items():
            for subset in range(1, count):
                key = (meet & subset, join | subset)
                after[key] = after.get(key, 0) + mass * source[..., subset]
        state = after
    return state


def gather(masses, target):
    fused = np.zeros_like(masses[..., 0, :])
    for (meet, join), mass in joint(masses).items():
        fused[..., target(meet, join)] += mass
    return fused


def dempster(masses):
    subsets = np.arange(masses.shape[-1])
    contains = ((subsets[:, None] & subsets) == subsets).astype(float)
    fused = (masses @ contains).prod(axis=-2) @ np.linalg.inv(contains)
    fused[..., 0] = 0
    return fused / fused.sum(axis=-1, keepdims=True)


def yager(masses):
    return gather(masses, lambda meet, join: meet or -1)


def dubois(masses):
    return gather(masses, lambda meet, join: meet or join)


def murphy(masses):
    return dempster(np.broadcast_to(masses.mean(axis=-2, keepdims=True), masses.shape))


def rules(masses):
    return {rule.__name__: rule(masses) for rule in (dempster, yager, dubois, murphy)}


def singles(mass):
    return mass[..., 1 << np.arange(mass.shape[-1].bit_length() - 1)]
