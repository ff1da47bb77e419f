"""Binary cluster trees that are built from volumes."""

import heapq

import numpy as np


def tree_of(merges):
    """The canonical rows of a tree whose merges, each a pair of least vertices, are listed from the bottom up."""
    sizes, rows = {}, []
    for pair in merges:
        a, b = sorted(pair)
        sizes[a] = sizes.get(a, 1) + sizes.get(b, 1)
        rows.append([int(a), int(b), sizes[a]])
    return sorted(rows, key=lambda row: (row[2], row[0]))


def _huffman(volumes, vertices):
    heap, merges = sorted(zip(volumes, vertices)), []
    while len(heap) > 1:
        (first, a), (second, b) = heapq.heappop(heap), heapq.heappop(heap)
        heapq.heappush(heap, (first + second, min(a, b)))
        merges.append((a, b))
    return merges


def _within(graph, blocks):
    parts = [np.flatnonzero(blocks == block) for block in np.unique(blocks)]
    degrees = [graph[np.ix_(part, part)].sum(axis=1) for part in parts]
    return parts, degrees, [merge for part, own in zip(parts, degrees) for merge in _huffman(own, part)]


def algorithm1(graph):
    return tree_of(_huffman(graph.sum(axis=1), range(len(graph))))


def algorithm2(graph, blocks):
    parts, _, merges = _within(graph, blocks)
    root, *others = [vertex for _, vertex in sorted((graph[part].sum(), part.min()) for part in parts)]
    for vertex in others:
        merges.append((root, vertex))
        root = min(root, vertex)
    return tree_of(merges)


def as_run(graph, blocks):
    parts, degrees, merges = _within(graph, blocks)
    return tree_of(merges + _huffman([own.sum() for own in degrees], [part.min() for part in parts]))
