"""Four classifiers. Each trains on `x` and `y` and labels `new`; leading axes hold separate problems."""

import numpy as np
from scipy.special import expit


def classes(x, y):
    member = np.stack([1 - y, y], -2).astype(float)
    count = member.sum(-1, keepdims=True)
    return member, count, member @ x / count


def contrast(values):
    return values[..., 1:, :] - values[..., :1, :]


def discriminant(x, y, new):
    member, count, mean = classes(x, y)
    pooled = ((x - member.mT @ mean).mT @ (x - member.mT @ mean)) / (x.shape[-2] - 2)
    slope = np.linalg.solve(pooled, contrast(mean).mT)
    score = new @ slope - mean.mean(-2, keepdims=True) @ slope + contrast(np.log(count))
    return (score[..., 0] > 0).astype(int)


def naive_bayes(x, y, new):
    member, count, mean = classes(x, y)
    variance = (member @ (x - member.mT @ mean) ** 2) / (count - 1)
    constant = 2 * np.log(count) - (mean**2 / variance + np.log(variance)).sum(-1, keepdims=True)
    score = 2 * new @ contrast(mean / variance).mT - new**2 @ contrast(1 / variance).mT + contrast(constant)
    return (score[..., 0] > 0).astype(int)


def grow(x, y, new, depth):
    size = len(y)
    if size < 20 or depth == 0:
        return np.full(len(new), int(2 * y.sum() > size))
    order = x.argsort(0).T
    left, below = np.arange(7, size - 6), y[order].cumsum(1)[:, 6:-7]
    above = y.sum() - below
    impurity = (below * (left - below) / left + above * (size - left - above) / (size - left)).round(9)
    feature, place = np.unravel_index(impurity.argmin(), impurity.shape)
    threshold = x[order[feature, place + 6 : place + 8], feature].mean()
    labels = np.empty(len(new), int)
    for side in (np.less, np.greater_equal):
        kept, sent = side(x[:, feature], threshold), side(new[:, feature], threshold)
        labels[sent] = grow(x[kept], y[kept], new[sent], depth - 1)
    return labels


def decision_tree(x, y, new):
    new = np.broadcast_to(new, y.shape[:-1] + new.shape[-2:])
    labels = [grow(x[i], y[i], new[i], 4) for i in np.ndindex(y.shape[:-1])]
    return np.reshape(labels, new.shape[:-1])


def with_ones(x):
    return np.concatenate([x, np.ones_like(x[..., :1])], -1)


def perceptron(x, y, new):
    rng = np.random.default_rng(0)
    first, second = rng.uniform(-0.5, 0.5, (x.shape[-1] + 1, 25)), rng.uniform(-0.5, 0.5, (26, 1))
    x = with_ones(x)
    for _ in range(40):
        hidden = with_ones(expit(x @ first))
        outer = (expit(hidden @ second) - y[..., None]) / y.shape[-1]
        inner = (outer * second.mT * hidden * (1 - hidden))[..., :-1]
        first, second = first - 0.8 * x.mT @ inner, second - 0.8 * hidden.mT @ outer
    return ((with_ones(expit(with_ones(new) @ first)) @ second)[..., 0] > 0).astype(int)


CLASSIFIERS = {"lda": discriminant, "nb": naive_bayes, "tree": decision_tree, "mlp": perceptron}
