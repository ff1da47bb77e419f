import numpy as np

from algorithm import best_restart
from baselines import dbscan, em, ward
from bridges import affinity
from kmeans import lloyd, plus_plus
from scores import ari, nmi


def load(name):
    from sklearn import datasets

    if name == "moons":
        return datasets.make_moons(1000, noise=0.1, random_state=42)
    if name == "circles":
        return datasets.make_circles(1000, noise=0.05, factor=0.5, random_state=42)
    x, y = datasets.load_breast_cancer(return_X_y=True)
    return (x - x.mean(0)) / x.std(0), y


def compare(data, x, y, methods, m, runs, restarts, trials, iterations, ratio, radius, least, uniform, seed):
    if x is None:
        x, y = load(data)
        uniform = np.random.default_rng(seed).random((runs, restarts, m, trials))
    k = len(np.unique(y))
    starts = [lloyd(x, plus_plus(x, u[0, :k]), 300)["labels"] for u in uniform]
    fits = {
        "km": lambda: starts,
        "em": lambda: [em(x, labels, 0.001)["labels"] for labels in starts],
        "wc": lambda: [ward(x, k)],
        "db": lambda: [dbscan(x, radius, least)],
        "sb": lambda: [best_restart(x, k, u, iterations, ratio)["labels"] for u in uniform],
    }
    found = {name: np.mean([(ari(y, labels), nmi(y, labels)) for labels in fits[name]()], axis=0) for name in methods}
    return {name: dict(zip(("ari", "nmi"), means)) for name, means in found.items()}


def margin(close, apart, size, noise, seed):
    if noise is None:
        noise = np.random.default_rng(seed).normal(size=(2, size, 2))
    found = {}
    for name, distance in (("close", close), ("apart", apart)):
        means = np.array([[0, 0], [distance, 0]], float)
        x = np.vstack(noise + means[:, None])
        found[name] = affinity(x, lloyd(x, means, 300)["centres"], 2)[0, 1]
    return found
