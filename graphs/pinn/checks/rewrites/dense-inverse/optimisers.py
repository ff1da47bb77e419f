"""First-order and quasi-Newton training."""

import numpy as np

import pdes


def descend(problem, weights, rate, iterations):
    for _ in range(iterations):
        weights = weights - rate * pdes.evaluate(problem, weights)[1]
    return weights


def train_adam(problem, weights, rate, iterations):
    mean = square = 0
    for count in range(1, iterations + 1):
        gradient = pdes.evaluate(problem, weights)[1]
        mean, square = 0.9 * mean + 0.1 * gradient, 0.999 * square + 0.001 * gradient**2
        weights = weights - rate * mean / (1 - 0.9**count) / (np.sqrt(square / (1 - 0.999**count)) + 1e-8)
    return weights


def _direction(gradient, steps, changes):
    if not steps:
        return -gradient / abs(gradient).sum()
    found = np.eye(len(gradient)) * (steps[0] @ changes[0]) / (changes[0] @ changes[0])
    for s, y in zip(steps[::-1], changes[::-1], strict=True):
        found = found - np.outer(s, y @ found) / (s @ y)
        found = found + np.outer(s - found @ y, s) / (s @ y)
    return -found @ gradient


def _search(problem, weights, loss, gradient, direction):
    low, high, size, slope = 0, np.inf, 1, gradient @ direction
    for _ in range(40):
        new_loss, new_gradient = pdes.evaluate(problem, weights + size * direction)
        if new_loss > loss + 1e-4 * size * slope or new_gradient @ direction > -0.9 * slope:
            high = size
        elif new_gradient @ direction < 0.9 * slope:
            low = size
        else:
            return size * direction, new_loss, new_gradient
        size = min(2 * size, (low + high) / 2)


def train_lbfgs(problem, weights, memory, iterations):
    (loss, gradient), steps, changes = pdes.evaluate(problem, weights), [], []
    for _ in range(iterations):
        found = _search(problem, weights, loss, gradient, _direction(gradient, steps, changes))
        if found is None:
            break
        step, loss, new = found
        steps, changes = [step, *steps][:memory], [new - gradient, *changes][:memory]
        weights, gradient = weights + step, new
    return {"weights": weights, "steps": np.array(steps), "changes": np.array(changes)}
