"""Cheap: only the last layer is trained."""

import numpy as np
from network import gradients, logits, step


def classify(x, y, test, width, steps, rate, momentum, seed, **described):
    rng = np.random.default_rng(seed)
    weights = {"w": rng.normal(size=(2, width)), "b": rng.normal(size=width), "v": np.zeros(width)}
    velocity = dict.fromkeys(weights, 0.0)
    for _ in range(steps):
        gradient = gradients(x, y, **weights)["v"]
        weights["v"], velocity["v"] = step(weights["v"], velocity["v"], gradient, rate, momentum)
    return {"labels": (logits(test, **weights) > 0).astype(int)}
