import numpy as np
from scipy.linalg import eigh

from kmeans import lloyd, renumber, squared_distances


def laplacian(weights):
    eye = np.eye(len(weights))
    edges = weights * (1 - eye)
    roots = np.sqrt(edges.sum(1))
    return eye - edges / np.outer(roots, roots)


def eigengap(weights, k):
    values = np.linalg.eigvalsh(laplacian(weights))
    return (values[k] - values[k - 1]) / values[k]


def partition(weights, k):
    vectors = -eigh(laplacian(weights), subset_by_index=[0, k - 1])[1]
    rows = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    chosen = [0]
    while len(chosen) < k:
        chosen.append(squared_distances(rows, rows[chosen]).min(1).argmax())
    return {"labels": renumber(lloyd(rows, rows[chosen], 100)["labels"]), "cosines": rows @ rows.T}
