"""The quality of a chosen set of arms."""

import numpy as np


def quality(means, chosen):
    top = np.argsort(-means)[: len(chosen)]
    return {"false_negative_rate": len(set(top) - set(chosen)) / len(chosen), "gain": means[chosen].sum()}
