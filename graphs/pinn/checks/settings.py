"""Other sweeps, short enough that rounding errors stay small."""

import numpy as np


def sweep(seed, pde):
    rng = np.random.default_rng(seed)
    coefficient = int(rng.integers(1, 4)) if pde == "wave" else rng.uniform(1, 4)
    return {
        "sweep": {
            "coefficient": coefficient,
            "widths": [int(rng.integers(5, 8))],
            "seeds": [int(rng.integers(10**6))],
            "rates": [rng.uniform(0.003, 0.01), rng.uniform(0.015, 0.03)],
            "switches": [int(rng.integers(6, 10))],
            "iterations": int(rng.integers(18, 24)),
            "grid": [int(rng.integers(11, 16)), int(rng.integers(7, 10))],
            "residual_points": int(rng.integers(25, 45)),
        }
    }
