"""The authors' toy files, samples of MNIST, and a stand-in for its UMAP embedding."""

import algorithm
import numpy as np

from checks.draws import blobs, clear_fits


def toy(seed, data, runs, restarts, m, trials):
    """The same random numbers for every seed, so that no run loses a result to chance."""
    table = np.loadtxt(f"data/toys/{data}.csv", delimiter=",")
    uniform = np.random.default_rng(0).random((runs, restarts, m, trials))
    return {"x": table[:, :2], "y": table[:, 2].astype(int), "uniform": uniform}


def _sample(rng, images, m):
    """One candidate for each centre, so that the seeding has no ties."""
    return {"rows": rng.choice(10000, images, replace=False), "uniform": rng.random((1, m, 1))}


def digits(seed):
    """One sample for every seed, as in `toy`."""
    return _sample(np.random.default_rng(0), 1000, 60)


def other_digits(seed):
    rng = np.random.default_rng(seed)
    setting = {"dimensions": sorted(rng.choice(np.arange(2, 8), 4, replace=False).tolist()), "iterations": int(rng.integers(3, 9))}
    return _sample(rng, 300, int(rng.integers(25, 40))) | setting | {"ratio": float(10 ** rng.uniform(2, 4))}


def _embedding(rng, h, spread, iterations, ratio):
    """Bent clusters that touch. No choice of m, restart or first centre is a near tie."""
    for _ in range(100):
        x, y = blobs(rng, 320, 4, h, spread / h**0.5)
        x[:, 0] += np.sin(x[:, 1])
        setting = {"x": x, "uniform": rng.random((2, 20, 1)), "iterations": iterations, "ratio": ratio}
        candidates = [int(rng.integers(8, 14)), 20]
        gaps = algorithm.choose_regions(k=4, candidates=candidates, **setting)["gaps"]
        if np.ptp(gaps) > 1e-5 and all(clear_fits(k=4, **setting | {"uniform": setting["uniform"][:, :m]}) for m in candidates):
            return setting | {"y": y, "candidates": candidates}
    raise RuntimeError("no embedding without near ties")


def embedding(seed, h, iterations, ratio):
    return _embedding(np.random.default_rng([seed, h]), h, 3.5, iterations, ratio)


def other_embedding(seed, h):
    rng = np.random.default_rng([seed, h])
    return _embedding(rng, h, rng.uniform(1.2, 2), int(rng.integers(5, 15)), float(10 ** rng.uniform(2, 4)))
