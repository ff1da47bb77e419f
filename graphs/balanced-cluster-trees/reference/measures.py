"""What Table 1 says of a binary tree."""

import numpy as np


def _nodes(graph, tree):
    """The leaves under each inner node's two children."""
    leaves = [[vertex] for vertex in range(len(graph))]
    for a, b, _ in tree:
        yield leaves[a], leaves[b]
        leaves[a] = leaves[a] + leaves[b]


def _sides(graph, tree, masses):
    own, sides = list(masses), []
    for a, b, _ in tree:
        sides.append((own[a], own[b]))
        own[a] += own[b]
    return np.array(sides)


def balance(graph, tree):
    depths = np.zeros(len(graph))
    for left, right in _nodes(graph, tree):
        depths[left + right] += 1
    found = {"bdep": depths.std()}
    for name, masses in ("bsize", np.ones(len(graph))), ("bvol", graph.sum(axis=1)):
        sides = _sides(graph, tree, masses)
        found[name] = np.abs(np.diff(sides)).sum() / sides.sum()
    return found


def costs(graph, tree):
    rows, cuts = graph.copy(), []
    for (a, b, _), (_, right) in zip(tree, _nodes(graph, tree)):
        cuts.append(rows[a, right].sum())
        rows[a] += rows[b]
    volumes = _sides(graph, tree, graph.sum(axis=1)).sum(axis=1)
    return {"das": np.dot(cuts, [size for _, _, size in tree]), "se": np.dot(cuts, np.log2(volumes))}
