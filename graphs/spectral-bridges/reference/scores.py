import numpy as np


def contingency(truth, labels):
    return (np.unique(truth)[:, None] == truth).astype(float) @ (labels[:, None] == np.unique(labels))


def pairs(counts):
    return (counts * (counts - 1)).sum() / 2


def entropy(counts):
    shares = counts[counts > 0] / counts.sum()
    return -shares @ np.log(shares)


def ari(truth, labels):
    table = contingency(truth, labels)
    rows, columns = pairs(table.sum(1)), pairs(table.sum(0))
    chance = rows * columns / pairs(table.sum())
    return (pairs(table) - chance) / ((rows + columns) / 2 - chance)


def nmi(truth, labels):
    table = contingency(truth, labels)
    return 2 - 2 * entropy(table) / (entropy(table.sum(1)) + entropy(table.sum(0)))
