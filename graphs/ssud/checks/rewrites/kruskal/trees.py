"""Kruskal's algorithm in place of Prim's."""

import numpy as np


def induce(scores):
    count = len(scores)
    pairs = [[low, high] for high in range(count) for low in range(high)]
    component, edges = list(range(count)), []
    for low, high in sorted(pairs, key=lambda pair: -max(scores[pair[0], pair[1]], scores[pair[1], pair[0]])):
        if component[low] != component[high]:
            component = [component[low] if each == component[high] else each for each in component]
            edges.append([low, high])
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
