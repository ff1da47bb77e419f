"""The raw series, their scaling, and their windows."""

import numpy as np


def load(dataset):
    if dataset == "etth1":
        return np.loadtxt("data/ETTh1.csv", delimiter=",", skiprows=1, usecols=range(1, 8))
    return np.loadtxt("data/exchange_rate.txt", delimiter=",")


def standardize(series):
    return (series - series.mean(axis=0)) / series.std(axis=0)


def origins(rows, lookback, horizon):
    """For each part of the split, the first forecast row of each of its windows."""
    validation = rows * 7 // 10
    test = validation + rows * 2 // 10
    return {
        "train": np.arange(lookback, validation - horizon + 1),
        "validation": np.arange(validation, test - horizon + 1),
        "test": np.arange(test, rows - horizon + 1),
    }


def cut(series, firsts, length):
    """Windows by channels by time."""
    return np.lib.stride_tricks.sliding_window_view(series, length, axis=0)[firsts]
