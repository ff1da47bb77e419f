"""Non-binary cluster trees, by stretching and compressing the sparsest level."""

import heapq
import math

import numpy as np


def _triangle(edges, children):
    """The children's volumes, and the weights between them."""
    ends = children[edges[:, :2].astype(int)]
    inside = ends >= 0
    volumes = np.bincount(ends[inside], np.repeat(edges[:, 2:], 2, axis=1)[inside]).tolist()
    links = [{} for _ in volumes]
    between = inside.all(axis=1) & (ends[:, 0] != ends[:, 1])
    for (a, b), weight in zip(ends[between].tolist(), edges[between, 2].tolist()):
        links[a][b] = links[b][a] = links[a].get(b, 0) + weight
    return volumes, links


def _join(volumes, links, a, b):
    """Merge b into a, and return the weight that was between them."""
    cut = links[a].pop(b)
    del links[b][a]
    for other, weight in links[b].items():
        del links[other][b]
        links[a][other] = links[other][a] = links[a].get(other, 0) + weight
    links[b] = {}
    volumes[a] += volumes[b]
    return cut


def algorithm3(edges, children):
    volumes, links = _triangle(edges, children)
    whole, merges = sum(volumes), []

    def entry(a, b):
        return 2 * links[a][b] / whole * (math.log2(volumes[a] + volumes[b]) - math.log2(whole)), min(a, b), max(a, b)

    heap = sorted({entry(a, b) for a, row in enumerate(links) for b in row})
    while heap and len(merges) < len(volumes) - 2:
        _, a, b = best = heapq.heappop(heap)
        if b in links[a] and best == entry(a, b):
            _join(volumes, links, a, b)
            merges.append([a, b])
            for other in links[a]:
                heapq.heappush(heap, entry(a, other))
    return merges


def algorithm4(edges, children, merges):
    volumes, links = _triangle(edges, children)
    leaves, root = len(volumes), len(volumes) + len(merges)
    parent, cut, volume = np.full(root, root), np.zeros(root + 1), np.full(root + 1, sum(volumes))
    top = list(range(leaves))
    for node, (a, b) in enumerate(merges, leaves):
        cut[node] = _join(volumes, links, a, b)
        volume[node] = volumes[a]
        parent[[top[a], top[b]]] = top[a] = node
    inner = np.arange(leaves, root)
    while True:
        deep = inner[parent[inner] != root]
        if not len(deep):
            break
        long = np.concatenate([deep, parent[deep]])
        node = long[np.argmin(cut[long] * (np.log2(volume[parent[long]]) - np.log2(volume[long])))]
        cut[parent[node]] += cut[node]
        parent[parent == node] = parent[node]
        inner = inner[inner != node]
    first = {}
    return [child if node == root else first.setdefault(node, child) for child, node in enumerate(parent[:leaves])]


def _part(edges, labels, above):
    """The sum of the terms of Equation 1 for the clusters of `labels`, whose parents are those of `above`."""
    ends = edges[:, :2].astype(int)
    weights = np.repeat(edges[:, 2], 2)
    own, upper = labels[ends], above[ends].ravel()
    leaving = np.repeat(own[:, 0] != own[:, 1], 2)
    own = own.ravel()
    ratios = np.bincount(upper, weights)[upper] / np.bincount(own, weights)[own]
    return np.bincount(upper, leaving * weights * np.log2(ratios)) / weights.sum()


def _stratified(edges, upper, lower):
    """The level that would come between two, and the sparsity of the upper one."""
    middle = lower.copy()
    clusters = np.unique(upper)
    for cluster in clusters:
        inside = upper == cluster
        children = np.full(len(upper), -1)
        names, children[inside] = np.unique(lower[inside], return_inverse=True)
        groups = algorithm4(edges, children, algorithm3(edges, children))
        middle[inside] = names[groups][children[inside]]
    before = _part(edges, lower, upper)[clusters]
    after = _part(edges, middle, upper)[clusters]
    below = _part(edges, lower, middle)
    after += np.bincount(upper[: len(below)], below)[clusters]
    return middle, np.mean((before - after) / np.where(before > 0, before, 1))


def _candidates(edges, tree):
    rows = [np.zeros_like(tree[-1]), *tree]
    return [_stratified(edges, upper, lower) for upper, lower in zip(rows, tree)]


def scores(edges, tree):
    return [sparsity for _, sparsity in _candidates(edges, tree)]


def algorithm5(edges, k, least):
    tree = [np.arange(int(edges[:, :2].max()) + 1)]
    while len(tree) < k:
        middles, sparsities = zip(*_candidates(edges, tree))
        level = np.argmin(sparsities) if least else np.argmax(sparsities)
        tree.insert(level, middles[level])
    return np.array(tree)


def height(deltas):
    drops = -np.diff(deltas)
    return next(t for t, (a, b, c) in enumerate(zip(drops, drops[1:], drops[2:]), 3) if b >= max(a, c))
