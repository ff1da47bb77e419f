"""The three problems, their points and their losses."""

import numpy as np

import network

COEFFICIENTS = {"convection": 40, "reaction": 5, "wave": 5}
PARTS = ("residual", "initial", "boundary")


def solution(pde, coefficient, points):
    x, t = points.T
    c = coefficient or COEFFICIENTS[pde]
    if pde == "convection":
        return np.sin(x - c * t)
    if pde == "reaction":
        bump = np.exp(-8 * (x / np.pi - 1) ** 2)
        return bump / (bump + (1 - bump) * np.exp(-c * t))
    return np.sin(np.pi * x) * np.cos(2 * np.pi * t) + np.sin(c * np.pi * x) * np.cos(2 * c * np.pi * t) / 2


def _mesh(pde, grid):
    x = np.linspace(0, 1 if pde == "wave" else 2 * np.pi, grid[0])
    return np.stack(np.meshgrid(x, np.linspace(0, 1, grid[1]), indexing="ij"), axis=2)


def sample(pde, grid, count, seed):
    mesh = _mesh(pde, grid)
    residual = np.random.default_rng(seed).permutation(mesh[1:-1, 1:].reshape(-1, 2))[:count]
    return {"residual": residual, "initial": mesh[:, 0], "left": mesh[0], "right": mesh[-1]}


def relative_error(weights, width, pde, coefficient, grid):
    points = _mesh(pde, grid).reshape(-1, 2)
    truth = solution(pde, coefficient, points)
    return np.linalg.norm(network.predict(weights, width, points) - truth) / np.linalg.norm(truth)


def _terms(problem, fields):
    """For each kind of residual: its part of the loss, its values, and its derivatives by (field, points)."""
    pde = problem["pde"]
    c = problem["coefficient"] or COEFFICIENTS[pde]
    ends = np.cumsum([len(problem[name]) for name in ("residual", "initial", "left")])
    inside, start, left, right = np.split(np.arange(fields.shape[1]), ends)
    u, u_x, u_t, u_xx, u_tt = fields
    yield "initial", u[start] - solution(pde, c, problem["initial"]), [(0, start, 1)]
    if pde == "wave":
        yield "residual", (u_tt - 4 * u_xx)[inside], [(4, inside, 1), (3, inside, -4)]
        yield "initial", u_t[start], [(2, start, 1)]
        for side in (left, right):
            yield "boundary", u[side], [(0, side, 1)]
        return
    yield "boundary", u[left] - u[right], [(0, left, 1), (0, right, -1)]
    if pde == "convection":
        yield "residual", (u_t + c * u_x)[inside], [(2, inside, 1), (1, inside, c)]
    else:
        yield "residual", (u_t - c * u * (1 - u))[inside], [(2, inside, 1), (0, inside, c * (2 * u[inside] - 1))]


def evaluate(problem, weights, part="total"):
    points = np.concatenate([problem[name] for name in ("residual", "initial", "left", "right")])
    fields, tape = network.forward(weights, problem["width"], points)
    terms = list(_terms(problem, fields))
    conditions = sum(len(values) for name, values, _ in terms if name != "residual")
    total, sensitivity = 0, np.zeros_like(fields)
    for name, values, derivatives in terms:
        if part in (name, "total"):
            share = values / min(len(values), conditions)
            total = total + share @ values / 2
            for field, where, factor in derivatives:
                sensitivity[field, where] += factor * share
    return total, network.backward(tape, sensitivity)


def hessian_product(problem, weights, part, vector):
    """A complex step through the gradient, which is exact to rounding."""
    return evaluate(problem, weights + 1e-40j * vector, part)[1].imag / 1e-40


class Hessian:
    def __init__(self, problem, weights, part="total"):
        self.at = problem, weights, part

    def __matmul__(self, other):
        return np.apply_along_axis(lambda vector: hessian_product(*self.at, vector), 0, other)
