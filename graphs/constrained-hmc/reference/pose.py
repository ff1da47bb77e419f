import numpy as np


def manifold(joints, limbs, lengths):
    ends = np.eye(joints)[limbs]
    forms = [np.kron(np.outer(a - b, a - b), np.eye(3)) for a, b in ends]
    return {"Q": np.array(forms), "B": np.zeros((len(limbs), 3 * joints)), "b": lengths**2}


def energy(q, observed, camera, sigma, training):
    seen = q.reshape(-1, 3) @ camera.T
    depth = seen[:, 2:]
    image = seen[:, :2] / depth
    error = image - observed
    back = (error @ camera[:2] - np.outer((error * image).sum(1), camera[2])) / depth
    offset = q - training.mean(0)
    prior = np.linalg.solve(np.cov(training.T), offset)
    return {"value": (error**2).sum() / sigma**2 + offset @ prior, "gradient": 2 * (back.ravel() / sigma**2 + prior)}
