"""The two perceptrons. Each gives its value and a function that carries a gradient back."""

import numpy as np
from admm import messages


def perceptron(weights, inputs):
    flat = inputs.reshape(-1, inputs.shape[-1])
    hidden = np.maximum(flat @ weights["w1"] + weights["b1"], 0)
    output = np.logaddexp(0, hidden @ weights["w2"] + weights["b2"])

    def back(gradient):
        outer = -gradient.ravel() * np.expm1(-output)
        inner = np.outer(outer, weights["w2"]) * (hidden > 0)
        slopes = {"w1": flat.T @ inner, "b1": inner.sum(0), "w2": outer @ hidden, "b2": outer.sum()}
        return slopes, (inner @ weights["w1"].T).reshape(inputs.shape)

    return output.reshape(inputs.shape[:-1]), back


def degree_profile(adjacency):
    degree = adjacency.sum(-1)
    around = np.where(adjacency > 0, degree[:, None], np.nan)
    return np.stack([degree] + [f(around, -1) for f in (np.nanmax, np.nanmin, np.nanmean, np.nanvar)], -1)


def edge_network(weights, adjacency):
    profile = degree_profile(adjacency)
    graph, first, second = np.nonzero(adjacency)
    output, back = perceptron(weights, np.hstack([profile[graph, first], profile[graph, second]]))
    directed = np.zeros_like(adjacency)
    directed[graph, first, second] = output
    return directed + directed.mT, lambda gradient: back((gradient + gradient.mT)[graph, first, second])[0]


def edge_weights(weights, adjacency):
    return edge_network(weights, adjacency)[0]


def step_network(weights, edges, state, method):
    received = messages(edges, state)
    count = np.full((*edges.shape[:2], 1), edges.shape[1])
    raw = np.concatenate([state["x"], state["y"], state["dual"], received["dual"], received["y"], count], -1)
    centred = raw - raw.mean(-1, keepdims=True)
    spread = np.sqrt((centred**2).mean(-1, keepdims=True) + 1e-5)
    inputs = centred / spread
    output, back_perceptron = perceptron(weights, inputs)

    def share(values):
        return np.broadcast_to(values.mean(1, keepdims=True), values.shape) if method == "global" else values

    def back(gradient):
        slopes, inner = back_perceptron(share(gradient))
        inner = inner - inner.mean(-1, keepdims=True) - inputs * (inner * inputs).mean(-1, keepdims=True)
        return slopes, np.split((inner / spread)[..., :-1], 5, -1)

    return share(output), back


def step_sizes(weights, edges, state, method):
    return step_network(weights, edges, state, method)[0]
