import numpy as np
from network import gradients, logits, step


def classify(x, y, test, width, steps, rate, momentum, seed, **described):
    rng = np.random.default_rng(seed)
    weights = {"w": rng.normal(size=(2, width)), "b": rng.normal(size=width), "v": np.zeros(width)}
    velocity = dict.fromkeys(weights, 0.0)
    for _ in range(steps):
        for name, gradient in gradients(x, y, **weights).items():
            weights[name], velocity[name] = step(weights[name], velocity[name], gradient, rate, momentum)
    return {"labels": (logits(test, **weights) > 0).astype(int)}
