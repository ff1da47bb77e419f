"""A shifted softmax, and Adam with its corrections folded into the rate."""

import numpy as np

from images import take


class Adam:
    def __init__(self):
        self.mean = self.square = self.count = 0

    def direction(self, gradient):
        self.count += 1
        self.mean = 0.9 * self.mean + 0.1 * gradient
        self.square = 0.999 * self.square + 0.001 * gradient**2
        root = (1 - 0.999**self.count) ** 0.5
        return root / (1 - 0.9**self.count) * self.mean / (np.sqrt(self.square) + 1e-8 * root)


def forward(weights, inputs):
    hidden = np.tanh(inputs @ weights[0])
    logits = hidden @ weights[1]
    scores = np.exp(logits - logits.max(axis=1, keepdims=True))
    return hidden, scores / scores.sum(axis=1, keepdims=True)


def backward(weights, data):
    """The hidden layer, and each example's gradients at the logits and before the tanh."""
    hidden, errors = forward(weights, data["inputs"])
    errors[np.arange(len(errors)), data["labels"]] -= 1
    return hidden, errors, errors @ weights[1].T * (1 - hidden**2)


def train(data, learner, mask):
    coreset = take(data, np.flatnonzero(mask))
    first, second = learner["weights"]
    adams, size = (Adam(), Adam()), len(coreset["labels"])
    for _ in range(learner["steps"] if size else 0):
        hidden, errors, inner = backward((first, second), coreset)
        first = first - learner["rate"] * adams[0].direction(coreset["inputs"].T @ inner / size)
        second = second - learner["rate"] * adams[1].direction(hidden.T @ errors / size)
    return first, second


def objectives(data, learner, mask):
    chances = forward(train(data, learner, mask), data["inputs"])[1]
    return float(-np.log(chances[np.arange(len(chances)), data["labels"]]).mean()), int(np.count_nonzero(mask))
