"""Samples of the validation sets, and simulated data sets whose rules depend on each other."""

import adversarial
import numpy as np
import rules

VALIDATION = {"aa2": 172, "basketball": 1064, "breast_cancer": 227, "cardio": 385, "domain": 323, "imdb": 2500,
              "obs": 317, "sms": 500, "yelp": 3800, "youtube": 120}


def samples(seed, dataset):
    """The same for every seed, so that the result does not depend on luck."""
    rng = np.random.default_rng(0)
    return {"samples": np.array([rng.permutation(VALIDATION[dataset])[:100] for _ in range(10)])}


def simulate(rng, points, count, classes):
    labels = rng.choice(classes, points, p=rng.dirichlet(np.full(classes, 10.0)))
    right = rng.random((points, count)) < rng.uniform(0.3, 0.75, count) + rng.choice([-0.15, 0.15], (points, 1))
    votes = np.where(right, labels[:, None], rng.integers(classes, size=(points, count)))
    return np.where(rng.random((points, count)) < rng.uniform(0.05, 0.4, count), -1, votes), labels


def _posed(votes, classes, estimates, widths):
    """Whether some labelling meets the constraints, and no prediction is at the edge of a tie."""
    found = adversarial.predict(votes, classes, estimates, widths)
    gaps = found.max(1, keepdims=True) - found
    feasible = (abs(rules.matrix(votes, classes) @ found.ravel() - estimates) < widths + 1e-5).all()
    return feasible and not ((gaps > 1e-4) & (gaps < 3e-3)).any()


def _problem(rng):
    votes, labels = simulate(rng, 600, 4, int(rng.integers(2, 4)))
    return {"votes": votes[:450], "labels": labels[:450], "validation_votes": votes[450:], "validation_labels": labels[450:]}


def problem(seed):
    return {"problem": _problem(np.random.default_rng(seed))}


def fresh(seed, method):
    rng = np.random.default_rng(seed)
    for _ in range(20):
        drawn, rows = _problem(rng), np.array([rng.permutation(150)[:100] for _ in range(2)])
        votes, classes = drawn["votes"], drawn["labels"].max() + 1
        known = []
        if method == "bf":
            known = [rules.intervals(drawn["validation_votes"][each], drawn["validation_labels"][each], classes) for each in rows]
        if method == "best":
            known = [{"estimates": rules.matrix(votes, classes) @ np.eye(classes)[drawn["labels"]].ravel(), "widths": 0}]
        if all(_posed(votes, classes, **each) for each in known):
            return {"problem": drawn, "samples": rows}
    return None


def _one_coin(rng, sizes):
    """Each pattern of votes has both labels even among the first points, so that the divergence is finite."""
    while True:
        frequencies, accuracies = rng.dirichlet([8, 8]), rng.uniform(0.52, 0.75, 3)
        labels = rng.choice(2, sizes[-1], p=frequencies)
        votes = np.where(rng.random((sizes[-1], 3)) < accuracies, labels[:, None], 1 - labels[:, None])
        if len(set((votes @ [2, 4, 8] + labels)[: sizes[0]])) == 16:
            return {"votes": votes, "labels": labels, "accuracies": accuracies, "frequencies": frequencies}


def synthetic(seed, sizes):
    rng = np.random.default_rng(0)
    return {"datasets": [_one_coin(rng, sizes) for _ in range(4)]}


def fresh_synthetic(seed):
    rng = np.random.default_rng(seed)
    sizes = [int(rng.integers(low, 2 * low)) for low in (80, 200, 500)]
    return {"datasets": [_one_coin(rng, sizes) for _ in range(2)], "sizes": sizes}
