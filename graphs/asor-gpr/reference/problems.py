"""The data of Section III."""

import numpy as np


def clean(x):
    j = np.arange(1, 5)
    first, second = x[:, :1], x[:, 1:]
    z = (x + 3) / 6
    g = 10 * np.sin(np.pi * z[:, :1] * z[:, 1:]) + 5 + 0.75 * np.sin((0.8 + 0.1 * j) * first)
    g = g + 0.5 * np.cos((0.6 + 0.05 * j) * second) + 0.1 * j * first
    return g @ (0.9 * np.eye(4) + 0.1)


def standardise(train, test):
    centre, scale = train.mean(axis=0), train.std(axis=0)
    return (train - centre) / scale, (test - centre) / scale


def synthetic(u_train, u_test, noise, chance, size, p_out):
    x_train, x_test = 6 * u_train - 3, 6 * u_test - 3
    y_train, y_test = standardise(clean(x_train), clean(x_test))
    y_train = y_train + 0.5 * noise + (chance < p_out) * 10 * size
    return {"x_train": x_train, "y_train": y_train, "x_test": x_test, "y_test": y_test}


def energy(train, test, chance, size, p_out):
    table = np.loadtxt("data/energy.csv", delimiter=",", skiprows=1, usecols=range(1, 11))
    fitted, held = standardise(table[train], table[test])
    y_train = fitted[:, 8:] + (chance < p_out) * 5 * size
    return {"x_train": fitted[:, :8], "y_train": y_train, "x_test": held[:, :8], "y_test": held[:, 8:]}
