import numpy as np

from bridges import affinity, transform
from kmeans import lloyd, plus_plus, renumber
from spectral import eigengap, partition


def cluster(x, k, uniform, iterations, ratio):
    regions = lloyd(x, plus_plus(x, uniform), iterations)
    weights = 1 / (1 + ((regions["centres"][:, None] - regions["centres"]) ** 2).sum(2))
    return {"labels": renumber(partition(weights, k)["labels"][regions["labels"]]), "gap": eigengap(weights, k)}


def best_restart(x, k, uniform, iterations, ratio):
    return max((cluster(x, k, u, iterations, ratio) for u in uniform), key=lambda fit: fit["gap"])


def choose_regions(x, k, candidates, uniform, iterations, ratio):
    gaps = [np.mean([cluster(x, k, u[:m], iterations, ratio)["gap"] for u in uniform]) for m in candidates]
    return {"gaps": gaps, "m": candidates[np.argmax(gaps)]}
