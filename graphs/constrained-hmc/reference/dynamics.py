"""Constant mass. Leading axes of q and p are independent chains."""

import numpy as np

from targets import energy


def times(matrix, vector):
    return (matrix @ vector[..., None])[..., 0]


def solve(matrix, vector):
    if vector.shape[-1] == 1:
        return vector / matrix[..., 0]
    return np.linalg.solve(matrix, vector[..., None])[..., 0]


def constraints(q, manifold):
    bent = np.einsum("kij,...j->...ki", manifold["Q"], q)
    return {"value": times(bent + manifold["B"], q) - manifold["b"], "jacobian": 2 * bent + manifold["B"]}


def hamiltonian(p, q, mass, target):
    kinetic = (p @ np.linalg.inv(mass) * p).sum(-1) / 2
    return kinetic + np.linalg.slogdet(mass)[1] / 2 + energy(q, target)["value"]


def project(p, jacobian, inverse):
    weighted = jacobian @ inverse
    return p - times(jacobian.mT, solve(weighted @ jacobian.mT, times(weighted, p)))


def momentum(q, normal, mass, manifold):
    free = times(np.linalg.cholesky(mass), normal)
    return project(free, constraints(q, manifold)["jacobian"], np.linalg.inv(mass))


def land(free, directions, manifold):
    """Moves `free` along the columns of `directions` to the manifold. One quadric is met in closed form."""
    there = constraints(free, manifold)
    if len(manifold["b"]) == 1:
        along = directions[..., 0]
        slope = times(there["jacobian"], along)
        curve = (along @ manifold["Q"][0] * along).sum(-1, keepdims=True)
        newton = there["value"] / slope
        end = free - along * 2 * newton / (1 + np.sqrt(1 - 4 * curve * newton / slope))
        return end, 2 * (end @ manifold["Q"][0])[..., None, :] + manifold["B"]
    for _ in range(50):
        if np.abs(there["value"]).max() < 1e-13:
            break
        free = free - times(directions, solve(there["jacobian"] @ directions, there["value"]))
        there = constraints(free, manifold)
    return free, there["jacobian"]


def rattle(p, q, h, mass, target, manifold):
    inverse = np.linalg.inv(mass)
    free = q + h * (p - h / 2 * energy(q, target)["gradient"]) @ inverse
    end, jacobian = land(free, inverse @ constraints(q, manifold)["jacobian"].mT, manifold)
    kicked = (end - q) @ mass / h - h / 2 * energy(end, target)["gradient"]
    return {"p": project(kicked, jacobian, inverse), "q": end}
