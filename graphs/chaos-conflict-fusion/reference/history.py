"""Section 3.3: the weights that past mistakes give to the sources."""

import numpy as np
from classical import dempster, singles
from measures import conflict


def optimal(masses, label, measure=conflict):
    return measure(masses, np.eye(masses.shape[-1])[1 << label]).argmin(axis=-1)


def credit(masses, label, eta, gamma, measure=conflict):
    fused = dempster(masses)
    count = masses.shape[-2]
    failed = (singles(fused).argmax(axis=-1) != label)[..., None]
    label = np.asarray(label)[..., None]
    best = optimal(masses, label, measure)[..., None] == np.arange(count)
    wrong = singles(masses).argmax(axis=-1) != label
    others = np.stack([np.delete(masses, source, axis=-2) for source in range(count)], axis=-3)
    rejoice = 1 - np.exp(-eta * measure(masses, fused[..., None, :]))
    regret = 1 - np.exp(-gamma * measure(dempster(others), fused[..., None, :]))
    return {"j": failed * best * rejoice, "r": failed * wrong * regret}


def learn(masses, labels, contexts, eta, gamma, measure=conflict):
    earned = credit(masses, labels, eta, gamma, measure)
    totals = np.zeros((contexts.max() + 1, masses.shape[1]))
    np.add.at(totals, contexts, earned["j"] - earned["r"])
    return np.exp(totals) / np.exp(totals).sum(axis=1, keepdims=True)
