"""Arguments for the functions."""

import numpy as np

NOUNS = "pilot sailor judge lawyer priest guard queen poet".split()
THINGS = "boat door fence wagon letter lamp".split()


def ids(seed):
    return {"ids": sorted(int(each) + 1 for each in np.random.default_rng(seed).choice(115, 25, replace=False))}


def _scored(seed, fewer):
    rng = np.random.default_rng(seed)
    length = int(rng.integers(4, 9))
    return {"logits": 3 * rng.normal(size=(length - fewer, 11)), "tokens": rng.integers(11, size=length).tolist()}


def causal(seed):
    return _scored(seed, 0)


def masked(seed):
    return _scored(seed, 2)


def tokens(seed):
    rng = np.random.default_rng(seed)
    return {"tokens": [101, *rng.integers(200, 900, rng.integers(2, 7)).tolist(), 102], "mask": int(rng.integers(103, 110))}


def filler(seed):
    rng = np.random.default_rng(seed)
    return {"logits": 3 * rng.normal(size=9), "token": int(rng.integers(9))}


def roles(seed):
    rng = np.random.default_rng(seed)
    names = rng.permutation(["Agent", "Patient", "Instrument", "Time", "Location"] * 2).tolist()
    return {"model": "gpt" if rng.random() < 0.6 else "bert", "roles": names}


def prompt(seed):
    rng = np.random.default_rng(seed)
    (one, other), thing = rng.choice(NOUNS, 2, replace=False).tolist(), str(rng.choice(THINGS))
    return {
        "example": int(rng.choice([2, 4])),
        "model": str(rng.choice(["gpt", "bert"])),
        "sentence": f"The {one} moved the {thing}, and the {other} did too.",
        "subject": other,
        "direct_object": thing,
    }


def sample(seed):
    """The nucleus shows only where the uniform number is large."""
    rng = np.random.default_rng(seed)
    return {"logits": 1.5 * rng.normal(size=8), "uniform": float(rng.random() ** 0.25)}


def outputs(seed):
    rng = np.random.default_rng(seed)
    targets = rng.choice(THINGS, 12).tolist()
    forms = [" a {}s here", "{}", " the {}.", " un{}", "no", "not it", "none"]
    texts = [[str(rng.choice(forms)).format(rng.choice([each, each.title()])) for _ in range(3)] for each in targets]
    return {"targets": targets, "outputs": texts, "whole": bool(rng.integers(2))}


def groups(seed):
    rng = np.random.default_rng(seed)
    return {"groups": [np.round(rng.normal(shift / 3 - 4, 1, rng.integers(4, 9)), 1) for shift in range(5)]}
