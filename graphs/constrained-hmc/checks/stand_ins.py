"""Simulated ratings in place of MovieLens and EachMovie, and random numbers. Chains are short, so rounding errors stay small."""

import numpy as np

import experiments
import factors


def _start(rng, rank, users, items, size):
    frames = {name: np.linalg.qr(rng.normal(size=(count, rank)))[0].T for name, count in (("U", users), ("V", items))}
    return frames | {"s": size * rng.uniform(0.5, 1.5, rank)}


def _ratings(rng, rank, levels, users, items, length, spread):
    """One rating of each user is withheld, and about half of the others are known."""
    taste = rng.normal(size=(users, 2)) @ rng.normal(size=(2, items)) * spread + rng.normal(0, 0.4, (users, items))
    table = np.rint(taste + (levels + 1) / 2).clip(1, levels)
    withheld = np.arange(items) == rng.integers(items, size=(users, 1))
    known = (rng.random(table.shape) < 0.5) & ~withheld
    train, test = ({"pairs": np.argwhere(mask), "values": table[mask]} for mask in (known, withheld))
    random = {"normal": rng.normal(size=(length, rank * (users + items + 1))), "uniform": rng.random(length)}
    return {"train": train, "test": test, "start": _start(rng, rank, users, items, 3), **random}


def ratings(seed, rank, levels):
    return _ratings(np.random.default_rng([seed, levels]), rank, levels, 40, 24, 12, 0.7)


def other_ratings(seed, levels):
    rng = np.random.default_rng([seed, levels])
    setting = {"sigma": rng.uniform(0.6, 0.9), "h": rng.uniform(0.015, 0.025), "steps": int(rng.integers(3, 6))}
    rank = int(rng.integers(2, 6))
    return setting | {"rank": rank} | _ratings(rng, rank, levels, 20, 14, 6, rng.uniform(2, 3))


def chain(seed):
    """Some transitions are rejected, and every state stays on the manifold where it should."""
    rng = np.random.default_rng(seed)
    rank, users, items = int(rng.integers(2, 4)), 6, 5
    args = {
        "start": _start(rng, rank, users, items, 1.5),
        "pairs": np.column_stack(np.divmod(rng.choice(users * items, 18, replace=False), items)),
        "values": rng.random(18),
        "logistic": seed % 4 == 0,
        "constrained": seed % 3 > 0,
        "normal": rng.normal(size=(6, rank * (users + items + 1))),
        "uniform": rng.random(6) ** 0.05,
        "sigma": rng.uniform(0.45, 0.7),
        "h": rng.uniform(0.05, 0.08),
        "steps": int(rng.integers(2, 5)),
    }
    moves = np.diff(np.vstack([args["start"]["s"], factors.chain(**args)["s"]]), axis=0).any(1).sum()
    return args if 2 <= moves < 6 else None


def noise(seed, length, runs, d):
    return {"random": experiments.noise(seed, length, runs, len(d))}
