"""The two-layer network, its loss and its gradients. A layer has one weight matrix for each support."""

import numpy as np
from scipy import sparse

from filters import inverse


def feature_matrix(words, nodes, vocabulary):
    counts = sparse.csr_array((np.ones(len(words)), tuple(np.transpose(words))), shape=(nodes, vocabulary))
    return sparse.diags_array(inverse(counts.sum(1))) @ counts


class Field:
    """The part of the graph that the outputs at some nodes depend on."""

    def __init__(self, supports, features, nodes):
        supports = [sparse.csr_array(each, dtype=features.dtype) for each in supports]
        self.outer, near = _restricted(supports, nodes)
        self.inner, far = _restricted(supports, near)
        self.features = sparse.csr_array(features)[far]
        self.outer_back, self.inner_back = self.outer.T, self.inner.T


def _restricted(supports, rows):
    """The supports' rows, side by side as a layer needs them, and the columns that any of them reads."""
    cut = [each[rows] for each in supports]
    columns = np.unique(np.concatenate([each.indices for each in cut]))
    interleaved = np.arange(len(cut) * len(columns)).reshape(len(cut), -1).T.ravel()
    return sparse.hstack([each[:, columns] for each in cut], format="csr")[:, interleaved], columns


def _layer(support, inputs, weights):
    """`weights` has the shape (inputs, supports, outputs)."""
    return support @ (inputs @ weights.reshape(len(weights), -1)).reshape(-1, weights.shape[-1])


def propagate(field, features, weights, mask=1):
    hidden = np.maximum(_layer(field.inner, features, weights[0]), 0) * mask
    scores = _layer(field.outer, hidden, weights[1])
    exponentials = np.exp(scores - scores.max(1, keepdims=True))
    return hidden, exponentials / exponentials.sum(1, keepdims=True)


def cross_entropy(probabilities, targets):
    return -np.log(probabilities[np.arange(len(targets)), targets]).mean()


def gradients_of(field, features, weights, targets, decay, mask=1):
    hidden, errors = propagate(field, features, weights, mask)
    errors[np.arange(len(targets)), targets] -= 1
    outer = (field.outer_back @ errors).reshape(len(hidden), -1) / len(targets)
    back = outer @ weights[1].reshape(len(weights[1]), -1).T * (hidden > 0) * mask
    inner = (field.inner_back @ back).reshape(features.shape[0], -1)
    first = (features.T @ inner).reshape(weights[0].shape) + decay * weights[0]
    return first, (hidden.T @ outer).reshape(weights[1].shape)


def forward(supports, features, first, second):
    field = Field(supports, features, np.arange(len(features)))
    return propagate(field, field.features, [first.swapaxes(0, 1), second.swapaxes(0, 1)])[1]


def objective(supports, features, first, second, train, targets, weight_decay):
    field, weights = Field(supports, features, train), [first.swapaxes(0, 1), second.swapaxes(0, 1)]
    loss = cross_entropy(propagate(field, field.features, weights)[1], targets) + weight_decay / 2 * (first**2).sum()
    by_first, by_second = gradients_of(field, field.features, weights, targets, weight_decay)
    return {"loss": loss, "first": by_first.swapaxes(0, 1), "second": by_second.swapaxes(0, 1)}
