"""The two comparisons on MNIST in Section 4.6."""

from pathlib import Path

import numpy as np

from algorithm import best_restart, choose_regions
from baselines import em, ward
from kmeans import lloyd, plus_plus
from scores import ari, nmi


def load(rows):
    images = np.frombuffer(Path("data/mnist-images").read_bytes(), np.uint8, offset=16).reshape(-1, 784)
    labels = np.frombuffer(Path("data/mnist-labels").read_bytes(), np.uint8, offset=8)
    return images[rows] / 255, labels[rows].astype(int)


def one_run(x, y, uniform, iterations, ratio, mixture):
    k = len(np.unique(y))
    found = {"km": lloyd(x, plus_plus(x, uniform[0, :k]), 300)["labels"], "wc": ward(x, k)}
    found["sb"] = best_restart(x, k, uniform, iterations, ratio)["labels"]
    if mixture:
        found["em"] = em(x, found["km"], 0.001)["labels"]
    return {name: {"ari": ari(y, labels), "nmi": nmi(y, labels)} for name, labels in found.items()}


def principal(rows, dimensions, uniform, iterations, ratio):
    x, y = load(rows)
    centred = x - x.mean(0)
    components = centred @ np.linalg.eigh(centred.T @ centred)[1][:, ::-1]
    return {
        "pca": [one_run(components[:, :h].copy(), y, uniform, iterations, ratio, True) for h in dimensions],
        "raw": one_run(x, y, uniform, iterations, ratio, False),
    }


def embedded(h, x, y, candidates, uniform, iterations, ratio):
    m = choose_regions(x, len(np.unique(y)), candidates, uniform, iterations, ratio)["m"]
    return one_run(x, y, uniform[:, :m], iterations, ratio, True)
