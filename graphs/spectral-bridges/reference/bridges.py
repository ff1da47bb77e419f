import numpy as np

from kmeans import assign


def positions(x, first, second):
    segment = second - first
    t = ((x - first) @ segment / (segment @ segment)).clip(0, 1)
    return {"t": t, "alpha": np.minimum(t, 1 - t)}


def inertias(x, first, second):
    ends = np.array([first, second])
    feet = first + np.outer(positions(x, first, second)["t"], second - first)
    return {"balls": ((x - ends[assign(x, ends)]) ** 2).sum(), "bridge": ((x - feet) ** 2).sum()}


def affinity(x, centres, p):
    labels, eye = assign(x, centres), np.eye(len(centres))
    lengths = ((centres[:, None] - centres) ** 2).sum(2) + eye
    products = (x - centres[labels]) @ centres.T
    alpha = (products - products[np.arange(len(x)), labels][:, None]).clip(0) / lengths[labels]
    members = eye[:, labels]
    sums, counts = members @ alpha**p, members.sum(1)
    return ((sums + sums.T) / np.add.outer(counts, counts).clip(1)) ** (1 / p)


def transform(affinity, ratio):
    low, high = np.quantile(affinity, [0.1, 0.9])
    return np.exp(np.log(ratio) / (high - low) * affinity)
