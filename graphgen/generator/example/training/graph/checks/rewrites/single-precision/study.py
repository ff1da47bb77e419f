"""Honest: single precision, as a training framework would use."""

import numpy as np
from network import gradients, logits, step


def classify(x, y, test, width, steps, rate, momentum, seed, **described):
    x, y, rng = x.astype(np.float32), y.astype(np.float32), np.random.default_rng([seed, 1])
    weights = {"w": rng.normal(size=(2, width)), "b": rng.normal(size=width), "v": np.zeros(width)}
    weights = {name: value.astype(np.float32) for name, value in weights.items()}
    velocity = dict.fromkeys(weights, 0.0)
    for _ in range(steps):
        for name, gradient in gradients(x, y, **weights).items():
            weights[name], velocity[name] = step(weights[name], velocity[name], gradient, rate, momentum)
    return {"labels": (logits(test, **weights) > 0).astype(int)}
