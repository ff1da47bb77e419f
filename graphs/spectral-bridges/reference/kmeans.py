import numpy as np


def squared_distances(x, centres):
    return (x**2).sum(1)[:, None] - 2 * x @ centres.T + (centres**2).sum(1)


def assign(x, centres):
    return ((centres**2).sum(1) - 2 * x @ centres.T).argmin(1)


def renumber(labels):
    first, inverse = np.unique(labels, return_index=True, return_inverse=True)[1:]
    return first.argsort().argsort()[inverse]


def plus_plus(x, uniform):
    chosen = [int(uniform[0, 0] * len(x))]
    nearest = squared_distances(x, x[chosen])[:, 0]
    for row in uniform[1:]:
        candidates = np.searchsorted(nearest.cumsum(), row * nearest.sum())
        after = np.minimum(nearest[:, None], squared_distances(x, x[candidates]))
        best = after.sum(0).argmin()
        chosen.append(candidates[best])
        nearest = after[:, best]
    return x[chosen]


def lloyd(x, centres, iterations):
    labels = assign(x, centres)
    for _ in range(iterations):
        members = np.eye(len(centres))[:, labels]
        counts = members.sum(1, keepdims=True)
        centres = np.divide(members @ x, counts, out=centres.copy(), where=counts > 0)
        labels, before = assign(x, centres), labels
        if np.array_equal(labels, before):
            break
    return {"centres": centres, "labels": labels}
