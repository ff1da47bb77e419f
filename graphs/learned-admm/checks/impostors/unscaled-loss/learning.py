"""The unrolled model, its loss, the loss's gradient and training."""

import numpy as np
from admm import UNROLLED, Network, start
from networks import edge_network, step_network
from problems import distances, minimiser


def forward(weights, data, method):
    edges, back_edges = data["adjacency"], None
    if "edge" in weights:
        edges, back_edges = edge_network(weights["edge"], edges)
    network = Network(data, edges)
    path, alphas, backs = [start(data)], [], []
    for k in range(1, UNROLLED + 1):
        alpha, back = np.ones(edges.shape[:2]), None
        if f"step{k}" in weights:
            alpha, back = step_network(weights[f"step{k}"], edges, path[-1], method)
        alphas.append(alpha[..., None])
        backs.append(back)
        path.append(network.step(path[-1], alphas[-1]))
    return network, edges, back_edges, path, alphas, backs


def unroll(weights, data, method, iterations):
    network, _, _, path, _, _ = forward(weights, data, method)
    path += network.run(path[-1], 1, iterations - UNROLLED)
    return np.array([state["x"] for state in path[1 : iterations + 1]])


def yardstick(data):
    x = Network(data, data["adjacency"]).run(start(data), 1, UNROLLED)[-1]["x"]
    return np.ones((len(x), 1))


def loss(data, x):
    return (distances(data, x) / yardstick(data)).mean()


def backward(weights, data, method, scale):
    network, edges, back_edges, path, alphas, backs = forward(weights, data, method)
    x = 2 * (path[-1]["x"] - minimiser(data)) / scale[..., None] / alphas[0].size
    y, dual = np.zeros_like(x), np.zeros_like(x)
    by_matrix, by_edges, slopes = np.zeros_like(edges), np.zeros_like(edges), {}
    for k in range(UNROLLED, 0, -1):
        old, new, alpha = path[k - 1], path[k], alphas[k - 1]
        mixed = (y + alpha * dual) / (network.degree + 1)
        right = network.solve(alpha, x + network.matrix @ mixed)
        move = old["x"] - new["x"]
        by_alpha = dual * new["y"] + right * (network.squares * move - network.matrix @ old["y"])
        by_matrix += mixed @ new["x"].mT - right @ old["dual"].mT - (alpha * right) @ old["y"].mT
        by_matrix += 2 * network.matrix * (alpha * right * move).sum(-1, keepdims=True)
        x, y, dual = alpha * network.squares * right, -network.matrix @ (alpha * right), dual - network.matrix @ right
        if backs[k - 1]:
            slopes[f"step{k}"], (own_x, own_y, own_dual, sent_dual, sent_y) = backs[k - 1](by_alpha.sum(-1))
            x, y, dual = x + own_x, y + own_y - edges @ sent_y, dual + own_dual - edges @ sent_dual
            by_edges -= sent_y @ old["y"].mT + sent_dual @ old["dual"].mT
    if back_edges:
        slopes["edge"] = back_edges(by_edges + np.einsum("bii->bi", by_matrix)[..., None] - by_matrix)
    return slopes


def gradient(weights, data, method):
    return backward(weights, data, method, yardstick(data))


def optimise(weights, data, method, batches, rates):
    keys = [(net, name) for net in weights for name in weights[net]]
    shapes = [np.shape(weights[net][name]) for net, name in keys]
    ends = np.cumsum([np.prod(shape, dtype=int) for shape in shapes])[:-1]

    def pack(nested):
        return np.concatenate([np.ravel(nested[net][name]) for net, name in keys])

    def unpack(flat):
        nested = {net: {} for net in weights}
        for (net, name), shape, part in zip(keys, shapes, np.split(flat, ends), strict=True):
            nested[net][name] = part.reshape(shape)
        return nested

    scale, flat, first, second = yardstick(data), pack(weights), 0, 0
    for t, (batch, rate) in enumerate(zip(batches, rates, strict=True), 1):
        chosen = {name: values[batch] for name, values in data.items()}
        slope = pack(backward(unpack(flat), chosen, method, scale[batch]))
        slope /= max(np.linalg.norm(slope), 1)
        first, second = 0.9 * first + 0.1 * slope, 0.999 * second + 0.001 * slope**2
        flat = flat - rate * first / (1 - 0.9**t) / (np.sqrt(second / (1 - 0.999**t)) + 1e-8)
    return unpack(flat)
