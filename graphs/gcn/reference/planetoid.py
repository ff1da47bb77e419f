"""The citation networks, from the files of Yang et al. (2016)."""

import pickle

import numpy as np
from scipy import sparse


def _read(dataset, part):
    with open(f"data/ind.{dataset}.{part}", "rb") as file:
        return pickle.load(file, encoding="latin1")


def load(dataset):
    listed = np.loadtxt(f"data/ind.{dataset}.test.index", dtype=int)
    known = _read(dataset, "ally")
    nodes = np.concatenate([np.arange(len(known)), listed])
    rows, words = sparse.vstack([_read(dataset, "allx"), _read(dataset, "tx")]).nonzero()
    labels = np.full(nodes.max() + 1, -1)
    labels[nodes] = np.vstack([known, _read(dataset, "ty")]).argmax(1)
    links = [sorted((one, other)) for one, some in _read(dataset, "graph").items() for other in some if one != other]
    trained = len(_read(dataset, "y"))
    return {
        "words": np.unique(np.column_stack([nodes[rows], words]), axis=0),
        "edges": np.unique(links, axis=0),
        "labels": labels,
        "train": np.arange(trained),
        "validation": np.arange(trained, trained + 500),
        "test": np.sort(listed),
    }
