"""Damped Newton methods."""

import numpy as np

import optimisers
import pdes


def gdnd(problem, weights, descent_iterations, descent_rate, newton_iterations, newton_rate, damping):
    weights, identity = optimisers.descend(problem, weights, descent_rate, descent_iterations), np.eye(len(weights))
    for _ in range(newton_iterations):
        damped = pdes.Hessian(problem, weights) @ identity + damping * identity
        weights = weights - newton_rate * np.linalg.solve(damped, pdes.evaluate(problem, weights)[1])
    return weights


def _factors(matrix, test):
    basis = np.linalg.qr(test)[0]
    sketch = matrix @ basis
    values, vectors = np.linalg.eigh(basis.T @ sketch)
    shift = 2 * max(-values[0], 0)
    left, singular, _ = np.linalg.svd(sketch @ vectors / np.sqrt(values + shift), full_matrices=False)
    return left, np.maximum(singular**2 - shift, 0)


def nystrom(matrix, test):
    vectors, values = _factors(matrix, test)
    return vectors * values @ vectors.T


def pcg(matrix, target, start, vectors, values, damping, tolerance, iterations):
    def precondition(vector):
        return vector + vectors @ (((values[-1] + damping) / (values + damping) - 1) * (vectors.T @ vector))

    found, residual = start, target - matrix @ start - damping * start
    direction = precondition(residual)
    size = residual @ direction
    for _ in range(iterations):
        if np.linalg.norm(residual) < tolerance:
            break
        image = matrix @ direction + damping * direction
        step = size / (direction @ image)
        found, residual = found + step * direction, residual - step * image
        scaled, old = precondition(residual), size
        size = residual @ scaled
        direction = scaled + size / old * direction
    return found


def armijo(problem, weights, direction, size, alpha, beta):
    loss, gradient = pdes.evaluate(problem, weights)
    for _ in range(20):
        if pdes.evaluate(problem, weights + size * direction)[0] <= loss + alpha * size * (gradient @ direction):
            return size
        size *= beta
    return 0


def nys_newton(problem, weights, iterations, sketch, frequency, damping, cg_iterations, seed):
    rng, step = np.random.default_rng(seed), np.zeros(len(weights))
    for k in range(iterations):
        hessian = pdes.Hessian(problem, weights)
        if k % frequency == 0:
            factors = _factors(hessian, rng.standard_normal((len(weights), sketch)))
        step = pcg(hessian, pdes.evaluate(problem, weights)[1], step, *factors, damping, 1e-16, cg_iterations)
        weights = weights - armijo(problem, weights, -step, 1, 0.1, 0.5) * step
    return weights
