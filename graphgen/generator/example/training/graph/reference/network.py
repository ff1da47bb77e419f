import numpy as np


def logits(x, w, b, v):
    return np.tanh(x @ w + b) @ v


def gradients(x, y, w, b, v):
    hidden = np.tanh(x @ w + b)
    error = (1 / (1 + np.exp(-hidden @ v)) - y) / len(y)
    back = np.outer(error, v) * (1 - hidden**2)
    return {"w": x.T @ back, "b": back.sum(axis=0), "v": hidden.T @ error}


def step(theta, velocity, gradient, rate, momentum):
    velocity = momentum * velocity - rate * gradient
    return theta + velocity, velocity
