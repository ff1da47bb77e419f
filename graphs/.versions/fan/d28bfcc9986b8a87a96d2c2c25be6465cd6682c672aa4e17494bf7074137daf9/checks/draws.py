"""Small windows for the method's functions."""

import numpy as np


def windows(seed):
    rng = np.random.default_rng(seed)
    shape = (rng.integers(3, 6), rng.integers(2, 4), 2 * rng.integers(8, 20))
    return {"windows": rng.normal(size=shape) + rng.normal(size=(*shape[:2], 1)) / 2}


def quiet(seed):
    """One channel hardly moves, so that the epsilon counts."""
    drawn = windows(seed)["windows"]
    drawn[:, 0] *= 0.003
    return {"windows": drawn}


def with_k(seed):
    return windows(seed) | {"k": 2 + seed % 4}


def with_frequencies(seed):
    rng, drawn = np.random.default_rng([seed, 1]), windows(seed)
    return drawn | {"frequencies": np.sort([rng.permutation(9)[:3] for _ in drawn["windows"][0]])}


def decaying(seed):
    """Amplitudes fall through the threshold, and the largest need not be the first."""
    rng = np.random.default_rng(seed)
    sizes = rng.permuted(np.broadcast_to(rng.uniform(0.85, 0.95) ** np.arange(49), (2, 49)), axis=1)
    return {
        "windows": np.fft.irfft(sizes * rng.uniform(0.5, 1.5, (4, 2, 49)) * np.exp(1j * rng.normal(size=(4, 2, 49))))
    }


def series(seed):
    rng = np.random.default_rng(seed)
    return {"series": rng.normal(size=(rng.integers(3, 8) * 10 + rng.integers(1, 10), 3)).cumsum(axis=0)}


def sizes(seed):
    rng = np.random.default_rng(seed)
    rows = int(rng.integers(12, 30) * 10 + rng.integers(1, 5) * 2 - 1)
    return {
        "rows": rows + 2 * (rows % 5 == 0),
        "lookback": int(rng.integers(3, 12)),
        "horizon": int(rng.integers(2, 9)),
    }


def predictor(seed):
    rng = np.random.default_rng(seed)
    return {"non": rng.normal(size=(2, 3, 12)), "windows": rng.normal(size=(2, 3, 12))}


def batch(seed):
    rng = np.random.default_rng(seed)
    return {"windows": rng.normal(size=(2, 3, 12)), "targets": rng.normal(size=(2, 3, 10)), "k": 2 + seed % 3}
