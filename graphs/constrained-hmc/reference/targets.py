import numpy as np


def energy(q, target):
    pull = q @ target["A"]
    return {"value": -((target["d"] + pull) * q).sum(-1), "gradient": -target["d"] - 2 * pull}


def gaussian(mean, covariance):
    precision = np.linalg.inv(covariance)
    return {"d": precision @ mean, "A": -precision / 2}
