"""Another method of like accuracy: a vote of the five nearest training points."""

import numpy as np


def classify(x, y, test, **unused):
    nearest = np.linalg.norm(test[:, None] - x, axis=2).argsort(axis=1)[:, :5]
    return {"labels": (y[nearest].mean(axis=1) > 0.5).astype(int)}
