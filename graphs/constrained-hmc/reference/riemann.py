import numpy as np

from dynamics import constraints, project
from targets import energy


def derivatives(p, q, mass, bend, target):
    inverse = np.linalg.inv(mass + bend * np.outer(q, q))
    velocity = inverse @ p
    return {"dp": velocity, "dq": energy(q, target)["gradient"] + bend * (inverse @ q - velocity * (velocity @ q))}


def rattle(p, q, h, mass, bend, target, manifold):
    normals = constraints(q, manifold)["jacobian"].T
    half, end, force = p, q, np.zeros_like(p)
    for _ in range(200):
        half = p - h / 2 * derivatives(half, q, mass, bend, target)["dq"] - force
        end = q + h / 2 * sum(derivatives(half, x, mass, bend, target)["dp"] for x in (q, end))
        there = constraints(end, manifold)
        inverse = np.linalg.inv(mass + bend * np.outer(end, end))
        force = force + normals @ np.linalg.solve(h * there["jacobian"] @ inverse @ normals, there["value"])
    kicked = half - h / 2 * derivatives(half, end, mass, bend, target)["dq"]
    return {"p": project(kicked, there["jacobian"], inverse), "q": end}
