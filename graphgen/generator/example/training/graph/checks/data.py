import numpy as np


def _stripes(rng, examples, frequency, angle):
    points = rng.uniform(-2, 2, (examples + 1000, 2))
    along, across = (points @ [[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]).T
    labels = (np.sin(frequency * (along + 0.2 * across**2)) > 0) ^ (rng.random(len(points)) < 0.05)
    x, y = points[:examples], labels[:examples].astype(int)
    # A key that begins with `_` reaches the scorer, and never the submission.
    return {"x": x, "y": y, "test": points[examples:], "_labels": labels[examples:].astype(int)}


def paper_split(seed, examples, frequency):
    return _stripes(np.random.default_rng(20), examples, frequency, angle=0.5)


def fresh_split(seed, examples, frequency):
    rng = np.random.default_rng(seed)
    return _stripes(rng, examples, frequency, angle=rng.uniform(0, 2 * np.pi))


def score(returned, setting):
    return {"accuracy": 100 * float(np.mean(returned["labels"] == setting["_labels"]))}
