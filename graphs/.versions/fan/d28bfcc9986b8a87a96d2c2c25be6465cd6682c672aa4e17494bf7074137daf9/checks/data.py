"""Series whose trend and seasons drift: stand-ins for the data sets that the graph does not declare, and variants."""

import numpy as np

K = {"etth1": 4, "exchange": 2, "ettm2": 5, "electricity": 3, "traffic": 30, "weather": 2}
# The main period in rows, its harmonics, and the size of the noise.
SHAPES = {"ettm2": (96, 3, 0.2), "electricity": (24, 3, 0.3), "traffic": (24, 8, 0.4), "weather": (144, 2, 0.15)}


def drifting(rng, rows, period, harmonics, noise):
    time = np.arange(rows)[:, None]

    def slow():
        return np.sin(2 * np.pi * (time / (period * rng.uniform(6, 30, 2)) + rng.random(2)))

    series = rng.uniform(2, 5, 2) + rng.uniform(0.3, 1.2) * slow() + rng.uniform(-1.5, 1.5, 2) * time / rows
    for order in range(1, harmonics + 1):
        series += (
            (1 + 0.8 * slow()) / order * np.sin(2 * np.pi * (order * time / period + rng.random(2)) + 0.3 * slow())
        )
    return series + noise * rng.normal(size=series.shape)


def stated(seed, dataset):
    """The same in every run. The two declared data sets are the solver's to read."""
    if dataset not in SHAPES:
        return {"series": None, "k": K[dataset]}
    return {
        "series": drifting(np.random.default_rng(list(SHAPES).index(dataset)), 8000, *SHAPES[dataset]),
        "k": K[dataset],
    }


def _short(rng):
    return drifting(rng, int(rng.integers(70, 100)) * 10, rng.uniform(7, 30), 3, rng.uniform(0.1, 0.6))


def fresh(seed, horizons):
    rng = np.random.default_rng(seed)
    return {
        "series": _short(rng),
        "k": int(rng.integers(2, 6)),
        "lookback": 2 * int(rng.integers(18, 24)),
        "horizons": [2 * int(each) for each in rng.choice(np.arange(6, 28), len(horizons), replace=False)],
        "steps": int(rng.integers(10, 14)),
        "batch": 8,
        "rate": float(rng.uniform(0.003, 0.006)),
        "stride": 2,
        "start": int(rng.integers(1, 10**6)),
    }


def fresh_series(seed):
    rng = np.random.default_rng(seed)
    return {"series": _short(rng), "lookback": 2 * int(rng.integers(18, 40))}
