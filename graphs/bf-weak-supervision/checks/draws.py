"""Arguments for the method's functions."""

import generative
import numpy as np
import rules

from checks.problems import simulate


def _some(seed, names):
    rng = np.random.default_rng(seed)
    classes, count = int(rng.integers(2, 5)), 5
    votes, labels = simulate(rng, 120, count, classes)
    votes[0] = -1
    truth = 0.8 * np.eye(classes)[labels] + 0.2 * rng.dirichlet(np.ones(classes), len(labels))
    widths = rng.uniform(0.01, 0.1, count + classes)
    drawn = {
        "votes": votes,
        "labels": labels,
        "classes": classes,
        "truth": truth,
        "widths": widths,
        "estimates": rules.matrix(votes, classes) @ truth.ravel() + widths * rng.uniform(-0.8, 0.8, len(widths)),
        "weights": rng.normal(0, 80, len(widths)),
        "accuracies": rng.uniform(0.3, 0.9, count),
        "frequencies": rng.dirichlet(np.full(classes, 5.0)),
    }
    drawn["prediction"] = generative.e_step(votes, drawn["accuracies"], drawn["frequencies"])
    return {name: drawn[name] for name in names.split()}


def votes(seed):
    return _some(seed, "votes classes")


def labelled(seed):
    drawn = _some(seed, "votes labels classes")
    drawn["votes"][:, 1] = -1
    drawn["votes"][1:, 2] = -1
    drawn["votes"][0, 2] = drawn["labels"][0]
    return drawn


def family(seed):
    return _some(seed, "votes classes weights")


def bounded(seed):
    return _some(seed, "votes classes estimates widths")


def known(seed):
    return _some(seed, "votes truth")


def coins(seed):
    return _some(seed, "votes accuracies frequencies")


def decomposition(seed):
    return _some(seed, "votes truth prediction")


def losses(seed):
    drawn = _some(seed, "votes classes labels")
    return {"prediction": generative.majority_vote(drawn["votes"], drawn["classes"]), "labels": drawn["labels"]}
