import numpy as np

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
    vectors = np.linalg.eigh(laplacian(weights))[1][:, :k]
    rows = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    chosen = [0]
    while len(chosen) < k:
        chosen.append(squared_distances(rows, rows[chosen]).min(1).argmax())
    return {"labels": renumber(lloyd(rows, rows[chosen], 100)["labels"]), "cosines": rows @ rows.T}
