"""Short seasonal series that stand in for Chronos's corpus, and the variants' settings."""

import numpy as np


def _examples(rng, count, context):
    time = np.arange(context + 1)
    season = np.sin(2 * np.pi * (time / rng.uniform(4, 7) + rng.random((count, 1))))
    noise = rng.uniform(0.05, 0.15) * rng.standard_t(5, (count, context + 1))
    return rng.lognormal(size=(count, 1)) * (1 + rng.uniform(0.3, 1, (count, 1)) * season + noise)


def corpus(seed):
    """The same in every run."""
    return {"examples": _examples(np.random.default_rng(0), 1200, 8)}


def _schedule(rng):
    return {
        "steps": int(rng.integers(10, 14)),
        "batch": int(rng.integers(12, 24)),
        "rate": float(rng.uniform(0.002, 0.005)),
        "start": int(rng.integers(2, 10**6)),
    }


def fresh_toy(seed):
    rng = np.random.default_rng(seed)
    sizes = {
        "samples": 5 * int(rng.integers(40, 80)),
        "bins": int(rng.integers(30, 70)),
        "frequencies": int(rng.integers(3, 12)),
    }
    # After so few steps the coefficients are still tiny, and only a large weight makes their penalty felt.
    return sizes | _schedule(rng) | {"gamma": float(rng.uniform(100, 400))}


def fresh_corpus(seed):
    rng = np.random.default_rng(seed)
    return _schedule(rng) | {
        "examples": _examples(rng, 240, int(rng.integers(5, 10))),
        "tested": 40,
        "bins": 4 * int(rng.integers(40, 60)) + 1,
        "dense": [float(rng.uniform(-1.5, -0.5)), float(rng.uniform(2.5, 5))],
        "d": float(rng.uniform(0.08, 0.2)),
        "gamma": float(rng.uniform(0.005, 0.02)),
    }
