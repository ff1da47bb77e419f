"""The matrices that a layer multiplies its input by."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import eigsh


def adjacency(edges, nodes):
    half = sparse.csr_array((np.ones(len(edges)), tuple(np.transpose(edges))), shape=(nodes, nodes))
    return half + half.T


def inverse(values):
    return np.divide(1, values, out=np.zeros(len(values)), where=values != 0)


def _normalized(matrix):
    scale = sparse.diags_array(inverse(np.sqrt(matrix.sum(1))))
    return scale @ matrix @ scale


def renormalized(edges, nodes):
    return _normalized(adjacency(edges, nodes) + sparse.eye_array(nodes))


def chebyshev(edges, nodes, order):
    identity = sparse.eye_array(nodes)
    laplacian = identity - _normalized(adjacency(edges, nodes))
    start = np.sin(np.arange(nodes) ** 2)
    (largest,) = eigsh(laplacian, k=1, v0=start, tol=1e-9, return_eigenvectors=False)
    terms = [identity, 2 / largest * laplacian - identity]
    while len(terms) <= order:
        terms.append(2 * terms[1] @ terms[-1] - terms[-2])
    return terms


def first_order(edges, nodes, propagation):
    identity, neighbours = sparse.eye_array(nodes), _normalized(adjacency(edges, nodes))
    return {
        "first-order": [identity, neighbours],
        "single-parameter": [identity + neighbours],
        "first-order-only": [neighbours],
        "perceptron": [identity],
    }[propagation]
