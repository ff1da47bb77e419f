"""Trees from scores, and scores of trees."""

import numpy as np


def induce(scores):
    """Prim's algorithm."""
    weights = np.maximum(scores, scores.T)
    inside, edges = [0], []
    for _ in weights[1:]:
        outside = [word for word in range(len(weights)) if word not in inside]
        old, new = max(((old, new) for old in inside for new in outside), key=weights.__getitem__)
        inside.append(new)
        edges.append(sorted([old, new]))
    return sorted(edges)


def uuas(predicted, gold):
    found = sum(edge in tree for tree, edges in zip(predicted, gold) for edge in edges)
    return 100 * found / sum(map(len, gold))


def agreement_recall(predicted, lengths):
    found = [[0, length - 1] in tree or [1, length - 1] in tree for tree, length in zip(predicted, lengths)]
    return 100 * sum(found) / len(found)


def _near(trees, adjacent):
    return [[edge for edge in tree if (edge[1] - edge[0] == 1) == adjacent] for tree in trees]


def breakdown(predicted, gold):
    pairs = [(_near(predicted, adjacent), _near(gold, adjacent)) for adjacent in (True, False)]
    return [score for ours, right in pairs for score in (uuas(ours, right), uuas(right, ours))]


def best_layer(target, substituted):
    return int(np.argmax(substituted - target))
