"""The experiments."""

import numpy as np
from scipy.special import rel_entr

import adversarial
import generative
import rules


def losses(prediction, labels):
    truth = np.eye(prediction.shape[1])[labels]
    tied = prediction >= prediction.max(1, keepdims=True) - 1e-3
    return {
        "log": -np.log(np.maximum(prediction[truth == 1], 1e-15)).mean(),
        "error": 100 * (1 - (tied * truth).sum(1) / tied.sum(1)).mean(),
        "brier": ((prediction - truth) ** 2).sum(1).mean(),
    }


def _predictions(method, problem, samples):
    votes, classes = problem["votes"], problem["labels"].max() + 1
    if method == "bf":
        known = (rules.intervals(problem["validation_votes"][rows], problem["validation_labels"][rows], classes) for rows in samples)
        return [adversarial.predict(votes, classes, **each) for each in known]
    if method == "best":
        return [adversarial.best_approximator(votes, np.eye(classes)[problem["labels"]])]
    return [{"mv": generative.majority_vote, "ocds": generative.em}[method](votes, classes)]


def evaluate(method, dataset, problem, samples):
    problem = problem or rules.load(dataset)
    found = [losses(each, problem["labels"]) for each in _predictions(method, problem, samples)]
    return {name: np.mean([each[name] for each in found]) for name in found[0]}


def breakdown(dataset, problem):
    problem = problem or rules.load(dataset)
    votes, labels = problem["votes"], problem["labels"]
    return {"dashed": losses(generative.informed(votes, np.eye(labels.max() + 1)[labels]), labels)["log"]}


def consistency(datasets, sizes):
    def divergence(each, size):
        votes = each["votes"][:size]
        found = adversarial.best_approximator(votes, np.eye(2)[each["labels"][:size]])
        return rel_entr(generative.e_step(votes, each["accuracies"], each["frequencies"]), found).sum() / size

    return {"divergence": [np.mean([divergence(each, size) for each in datasets]) for size in sizes]}


def decomposition(votes, truth, prediction):
    steps = [adversarial.best_approximator(votes, truth), generative.informed(votes, truth), prediction]
    return np.diff([rel_entr(truth, each).sum() for each in steps], prepend=0)
