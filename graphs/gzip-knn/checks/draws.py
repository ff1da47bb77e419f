"""Arguments of the functions."""

import numpy as np

from checks.data import documents


def _texts(rng, count):
    return next(documents(rng, 2, [count]))["texts"]


def text(seed):
    rng = np.random.default_rng(seed)
    return {"text": " ".join(_texts(rng, 8)), "compressor": str(rng.choice(["gzip", "bz2", "lzma"]))}


def pairs(seed):
    rng = np.random.default_rng(seed)
    texts = _texts(rng, 3)
    return {"tests": texts[:2], "training": texts[2:], "compressor": str(rng.choice(["gzip", "gzip", "bz2"]))}


def lengths(seed):
    texts = _texts(np.random.default_rng(seed), 4)
    return {"tests": texts[:3], "training": texts[3:]}


def _labels(rng, count):
    return rng.choice(["ash", "elm", "oak", "yew"], count).tolist()


def _neighbours(rng):
    """Distances in tenths, so that many are equal."""
    return {"distances": rng.integers(1, 12, (30, 20)) / 10, "labels": _labels(rng, 20)}


def votes(seed):
    rng = np.random.default_rng(seed)
    return _neighbours(rng) | {"k": int(rng.integers(1, 7))}


def scored(seed):
    rng = np.random.default_rng(seed)
    return _neighbours(rng) | {"truth": _labels(rng, 30)}


def classes(seed):
    train, test = documents(np.random.default_rng(seed), 3, [3, 2])
    return {"tests": test["texts"], "train": train}


def shots(seed):
    rng = np.random.default_rng(seed)
    return {"labels": _labels(rng, 24), "n": int(rng.integers(2, 6)), "priority": rng.random(24)}


def column(seed):
    rng = np.random.default_rng(seed)
    return {"column": {model: float(rng.random()) for model in ["LSTM", "HAN", "BERT", "W2V", "TextLength", "gzip"]}}
