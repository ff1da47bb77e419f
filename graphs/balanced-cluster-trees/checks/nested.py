"""Graphs with planted levels, and how well a tree recovers them."""

import numpy as np
from levels import algorithm5, scores


def planted(rng, counts, chances):
    """Edges and the true levels, top first. `counts` are the numbers of nodes below the root, and the last is of leaves."""
    truth = [np.arange(counts[-1])]
    for groups, members in reversed(list(zip(counts, counts[1:]))):
        parents = np.sort(np.concatenate([np.repeat(np.arange(groups), 2), rng.integers(groups, size=members - 2 * groups)]))
        truth.insert(0, parents[truth[0]])
    depth = sum((level == level[:, None]).astype(np.int8) for level in truth[:-1])
    pairs = np.argwhere(np.triu(rng.random(depth.shape) < np.array(chances)[depth], 1))
    if len(np.unique(pairs)) < counts[-1]:
        return None
    names = rng.permutation(counts[-1])
    return np.column_stack([names[pairs], 1 + 1e-3 * rng.random(len(pairs))]), np.array(truth)[:-1, np.argsort(names)]


def settled(edges, k, least):
    """Whether every round of Algorithm 5 gains something, so that it neither ends early nor meets a tie at zero."""
    choose = min if least else max
    return all(choose(scores(edges, algorithm5(edges, h, least))) > 1e-6 for h in range(1, k))


def _setting(drawn):
    return drawn and {"edges": drawn[0], "_truth": drawn[1]}


def of_paper(seed):
    return _setting(planted(np.random.default_rng(0), [5, 25, 250, 2500], [6e-6, 1.5e-3, 4.5e-2, 0.9]))


def fresh(seed):
    drawn = planted(np.random.default_rng(seed), [4, 8, 24, 140], [0.01, 0.05, 0.2, 0.5])
    return _setting(drawn) if drawn and settled(drawn[0], 4, least=True) else None


def _entropy(*labels):
    shares = np.unique(np.array(labels), axis=1, return_counts=True)[1] / len(labels[0])
    return -shares @ np.log(shares)


def score(returned, setting):
    levels = zip(("top", "middle", "bottom"), np.asarray(returned["tree"]), setting["_truth"])
    return {name: 2 - 2 * _entropy(found, true) / (_entropy(found) + _entropy(true)) for name, found, true in levels}
