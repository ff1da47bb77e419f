"""The systems of Section 5, with the settings of Appendices F and G."""

import numpy as np

PERIOD = 0.001
LORENZ = np.array([[0, 0, 1], [-10, 28, 0], [10, -1, 0], [0, 0, -8 / 3], [0, 0, 1], [0, -1, 0]])
VAN_DER_POL = np.array([[-1.0], [2.0], [-2.0]])
SETTINGS = {
    "5.1": {"N": 100, "p": 75, "variance": 0.1, "lam": 10, "mu": 200},
    "5.2": {"N": 100, "p": 75, "variance": 1, "lam": 10, "mu": 200},
    "5.3": {"N": 100, "p": 20, "variance": 1e-4, "lam": 1, "mu": 200},
}


def features(section, t, g):
    if section == "5.3":
        x, v = g.T
        return np.array([x, v, x * x * v]).T
    x1, x2, x3 = g.T
    return np.array([np.sin(2 * np.pi * t), x1, x2, x3, x1 * x2, x1 * x3]).T


def _lorenz(t, x):
    return features("5.1", t, x) @ LORENZ


def _van_der_pol(t, x):
    return np.append(x[1], features("5.3", t, x) @ VAN_DER_POL)


def signal(section, n):
    field, x = (_van_der_pol, np.array([2, 0])) if section == "5.3" else (_lorenz, np.array([-8, 8, 27]))
    rows = []
    for t in PERIOD * np.arange(n):
        a = field(t, x)
        b = field(t + PERIOD / 2, x + PERIOD / 2 * a)
        c = field(t + PERIOD / 2, x + PERIOD / 2 * b)
        x = x + PERIOD / 6 * (a + 2 * b + 2 * c + field(t + PERIOD, x + PERIOD * c))
        rows.append(x[:1] if section == "5.3" else x)
    return np.array(rows)
