"""Algorithm 1, with the priors of Section III."""

from math import gamma

import numpy as np
from kernels import descend, gram, kernel, start


def latent(k, y, w, sigma2, m):
    gain = k @ np.linalg.inv(k + np.diag(sigma2 / w))
    return {"mu": m + gain @ (y - m), "c": k - gain @ k}


def multipliers(y, mu, c, sigma2, b):
    s = (y - mu) ** 2 + c.diagonal()
    half = s / sigma2 / 2
    nominal = np.exp(-half)
    omega = nominal / (nominal + gamma(1.5) * b / (b + half) ** 1.5)
    return {"s": s, "omega": omega, "w": omega + (1 - omega) * 1.5 / (b + half)}


def update_sigma2(w, s):
    return (w @ s + 1.25) / (len(s) + 5)


def rate(omega, s, sigma2, b):
    rest = 1 - omega
    return (9 + rest.sum()) / (0.45 + rest @ (1.5 / (b + s / sigma2 / 2)))


def level(k, mu):
    pull = np.linalg.inv(k).sum(axis=0)
    return pull @ mu / pull.sum()


def fit(x, y, iterations, inner):
    phi, w, sigma2, b, m = start(x), np.ones(len(y)), 0.5, 20.0, np.median(y)
    totals = []
    for _ in range(iterations):
        k = gram(x, phi)
        f = latent(k, y, w, sigma2, m)
        q = multipliers(y, f["mu"], f["c"], sigma2, b)
        w = q["w"]
        sigma2, b, m = update_sigma2(w, q["s"]), rate(q["omega"], q["s"], sigma2, b), level(k, f["mu"])
        phi = descend(x, phi, f["c"] + np.outer(f["mu"] - m, f["mu"] - m), inner)
        totals.append(w @ q["s"])
        if len(totals) > 1 and abs(totals[-1] / totals[-2] - 1) < 1e-5:
            break
    f = latent(gram(x, phi), y, w, sigma2, m)
    w = multipliers(y, f["mu"], f["c"], sigma2, b)["w"]
    return {"phi": phi, "m": m, "sigma2": sigma2, "b": b, "w": w, **f}


def predict(x, model, x_test):
    cross = kernel(x_test, x, model["phi"])
    gain = cross @ np.linalg.inv(gram(x, model["phi"]))
    spread = np.exp(2 * model["phi"][0]) + (gain * (gain @ model["c"] - cross)).sum(axis=1)
    return {"mean": model["m"] + gain @ (model["mu"] - model["m"]), "variance": spread + model["sigma2"]}
