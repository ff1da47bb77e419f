"""The rules' votes, and the constraints that they give."""

import numpy as np
from scipy.io import loadmat
from scipy.special import ndtri


def load(dataset):
    stored = loadmat(f"data/{dataset}.mat")
    votes = {"votes": stored["train_pred"], "validation_votes": stored["val_pred"]}
    labels = {"labels": stored["train_labels"][0], "validation_labels": stored["validation_labels"][0]}
    return {name: each.astype(int) for name, each in (votes | labels).items()}


def indicators(votes, classes):
    """Indexed by point, class and constraint: the rules, and then the classes."""
    voted = votes[:, None, :] == np.arange(classes)[:, None]
    return np.concatenate([voted, np.tile(np.eye(classes), (len(votes), 1, 1))], axis=2)


def matrix(votes, classes):
    rows = indicators(votes, classes).reshape(len(votes) * classes, -1).T
    return rows / rows.sum(1, keepdims=True)


def patterns(votes):
    """The distinct rows, the place of each point's row among them, and how many points have each."""
    rows = np.ascontiguousarray(votes, np.int8).view(f"V{votes.shape[1]}").ravel()
    _, first, places, counts = np.unique(rows, return_index=True, return_inverse=True, return_counts=True)
    return votes[first], places, counts


def intervals(votes, labels, classes):
    features = indicators(votes, classes)
    trials = features.sum((0, 1))
    hits = features[np.arange(len(labels)), labels].sum(0)
    tried, z = np.maximum(trials, 1), ndtri(0.975)
    share = hits / tried
    centre = (hits + z**2 / 2) / (trials + z**2)
    half = z * np.sqrt(hits * (1 - share) + z**2 / 4) / (trials + z**2)
    return {"estimates": share, "widths": abs(centre - share) + half}
