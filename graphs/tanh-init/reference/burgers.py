"""The PINN for Burgers' equation. Each layer carries four arrays: its values, and their derivatives by x, t and x twice."""

import numpy as np

import training

VISCOSITY = 0.01


def _forward(layers, points):
    jet = np.zeros((4, *points.shape), training.FLOAT)
    jet[0], jet[1, :, 0], jet[2, :, 1] = points, 1, 1
    seen, sums = [], []
    for layer in layers:
        if sums:
            z = sums[-1]
            value = np.tanh(z[0])
            jet = z * (1 - value**2)
            jet[0] = value
            jet[3] -= 2 * value * z[1] * jet[1]
        seen.append(jet)
        sums.append(jet @ layer[:-1])
        sums[-1][0] += layer[-1]
    return seen, sums


def final_loss(known, collocation, sizes, method, start, rate, steps):
    points, count = np.concatenate([known, collocation]), len(known)

    def errors(last):
        u, u_x, u_t, u_xx = last[:, count:, 0]
        return last[0, :count, 0] + np.sin(np.pi * known[:, 0]), u_t + u * u_x - VISCOSITY * u_xx, u, u_x

    def backward(layers, slopes, _):
        seen, sums = _forward(layers, points)
        misses, residuals, u, u_x = errors(sums[-1])
        gradient = np.zeros_like(sums[-1])
        gradient[0, :count, 0] = 2 * misses / count
        gradient[:, count:, 0] = 2 * residuals / len(u) * np.stack(np.broadcast_arrays(u_x, u, 1, -VISCOSITY))
        for number in reversed(range(len(layers))):
            jet = seen[number]
            slopes[number][:-1] = jet.reshape(-1, jet.shape[-1]).T @ gradient.reshape(-1, gradient.shape[-1])
            slopes[number][-1] = gradient[0].sum(axis=0)
            if number:
                after, z = gradient @ layers[number][:-1].T, sums[number - 1]
                gradient = after * (1 - jet[0] ** 2)
                gradient[0] -= 2 * (jet[0] * (after[1:] * jet[1:]).sum(axis=0) + after[3] * jet[1] ** 2)
                gradient[1] -= 4 * jet[0] * z[1] * gradient[3]

    layers = training.train(sizes, method, start, rate, range(steps), backward)
    misses, residuals, *_ = errors(_forward(layers, points)[1][-1])
    return float(np.mean(misses**2) + np.mean(residuals**2))
