"""Variants with a longer window. On a small graph a short one now and then stops a run at its start, by luck."""

from checks.data import fresh_graph


def with_longer_window(seed, dataset):
    return (found := fresh_graph(seed, dataset)) and found | {"window": 30 + seed % 20}
