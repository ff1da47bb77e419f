"""The linkage methods of Appendix E.1."""

import numpy as np

from binary import tree_of


def _agglomerate(similarity, method):
    """Merges with their similarities, always of the most similar pair. Minus infinity marks pairs that cannot merge."""
    table, sizes, merges = similarity.astype(float), np.ones(len(similarity)), []
    np.fill_diagonal(table, -np.inf)
    while len(merges) < len(table) - 1:
        a, b = sorted(divmod(int(table.argmax()), len(table)))
        merges.append((table[a, b], a, b))
        if method == "AL":
            row = (sizes[a] * table[a] + sizes[b] * table[b]) / (sizes[a] + sizes[b])
        elif method == "SL":
            row = np.maximum(table[a], table[b])
        else:
            least = np.minimum(table[a], table[b])
            row = np.where(least == 0, np.maximum(table[a], table[b]), least)
        table[a] = table[:, a] = row
        table[b] = table[:, b] = table[a, a] = -np.inf
        sizes[a] += sizes[b]
    return merges


def linkage(graph, method):
    return tree_of((a, b) for _, a, b in _agglomerate(graph, method))


def plus_plus(graph, d):
    n, degrees = len(graph), graph.sum(axis=1)
    points = np.linalg.eigh(np.eye(n) - graph / np.sqrt(np.outer(degrees, degrees)))[1][:, :d]
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    merges = [(a, b) for _, a, b in sorted(_agglomerate(points @ points.T, "SL"), reverse=True)[: n - d]]
    labels = np.arange(n)
    for a, b in merges:
        labels[labels == b] = a
    roots = np.unique(labels)
    member = labels == roots[:, None]
    share = member / member.sum(axis=1, keepdims=True)
    return tree_of(merges + [(roots[a], roots[b]) for _, a, b in _agglomerate(share @ graph @ share.T, "SL")])
