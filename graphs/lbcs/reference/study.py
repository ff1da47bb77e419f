"""The experiments."""

from functools import cached_property

import numpy as np

import probabilistic
import scores
from images import corrupt, imbalance, load, take
from network import forward, objectives, train
from selection import lbcs

BASELINES = ["uniform", "el2n", "grand", "moderate", "ccs", "probabilistic"]


class _Run:
    """A training set and a test set, with the network and the random numbers of one `start`."""

    def __init__(self, data, setup, iterations, start):
        data = data or load(setup["train"] + setup["test"])
        self.data, self.test = take(data, slice(setup["train"])), take(data, slice(setup["train"], None))
        self.setup, self.iterations, self.start = setup, iterations, start
        shapes = [(data["inputs"].shape[1], setup["hidden"]), (setup["hidden"], setup["classes"])]
        weights = [self.rng(layer).standard_normal(shape) / np.sqrt(shape[0]) for layer, shape in enumerate(shapes)]
        self.learner = {"weights": weights, "steps": setup["steps"], "rate": setup["rate"]}

    def rng(self, purpose):
        return np.random.default_rng([self.start, purpose])

    @property
    def count(self):
        return len(self.data["labels"])

    @cached_property
    def scoring(self):
        return train(self.data, self.learner, np.ones(self.count))

    def lbcs(self, k, epsilon=0.2, group=1):
        units = self.count // group
        priority, directions = self.rng(2).random(units), self.rng(3).standard_normal((self.iterations, units))
        return lbcs(self.data, self.learner, k, group, epsilon, self.setup["step"], priority, directions)

    def probabilistic(self, k, weight, group):
        uniform = self.rng(4).random((self.iterations + 1, self.count // group))
        return probabilistic.select(self.data, self.learner, k, group, weight, self.setup["pace"], uniform)["mask"]

    def baseline(self, name, k, group=1):
        priority = self.rng(2).random(self.count)
        return {
            "uniform": lambda: scores.smallest(priority, k),
            "el2n": lambda: scores.smallest(-scores.el2n(self.data, self.scoring), k),
            "grand": lambda: scores.smallest(-scores.grand(self.data, self.scoring), k),
            "moderate": lambda: scores.moderate(self.data, self.scoring, k),
            "ccs": lambda: scores.ccs(scores.el2n(self.data, self.scoring), k, priority),
            "probabilistic": lambda: self.probabilistic(k, 0, group),
        }[name]()

    def objectives(self, mask):
        return objectives(self.data, self.learner, mask)

    def accuracy(self, mask, top=1):
        chances = forward(train(self.data, self.learner, mask), self.test["inputs"])[1]
        return 100 * (chances.argsort(axis=1)[:, -top:] == self.test["labels"][:, None]).any(axis=1).mean()


def _named(values):
    return dict(zip(["f1", "f2"], np.transpose(values).tolist()))


def trivial(data, setup, iterations, start, k):
    run = _Run(data, setup, iterations, start)
    return _named([run.objectives(run.probabilistic(k, weight, 1)) for weight in (0, 0.5)])


def compromise(data, setup, iterations, start, k, trials):
    runs = [_Run(data, setup, iterations, start + trial) for trial in range(trials)]
    masks = [[run.baseline("uniform", k), *(run.lbcs(k, epsilon) for epsilon in (0.2, 0.3, 0.4))] for run in runs]
    return _named(np.mean([[run.objectives(mask) for mask in some] for run, some in zip(runs, masks)], axis=0))


def compare(data, setup, iterations, start, sizes):
    run = _Run(data, setup, iterations, start)
    masks = [run.lbcs(k) for k in sizes]
    achieved = [int(mask.sum()) for mask in masks]
    results = {"lbcs": [run.accuracy(mask) for mask in masks], "size": achieved}
    for key, some in (("predefined", sizes), ("matched", achieved)):
        results[key] = {name: [run.accuracy(run.baseline(name, k)) for k in some] for name in BASELINES}
    return results


def imperfect(data, setup, iterations, start, kind, sizes):
    run = _Run(data, setup, iterations, start)
    labels = run.data["labels"]
    if kind == "corrupted":
        run.data["labels"] = corrupt(labels, setup["classes"], run.rng(5).random((2, run.count)))
    else:
        run.data = take(run.data, imbalance(labels, setup["classes"]))
    masks = [run.lbcs(k) for k in sizes]
    return {
        "size": [int(mask.sum()) for mask in masks],
        "lbcs": np.mean([run.accuracy(mask) for mask in masks]),
        "el2n": np.mean([run.accuracy(run.baseline("el2n", k)) for k in sizes]),
    }


def grouped(data, setup, iterations, start, group):
    run = _Run(data, setup, iterations, start)
    sizes = [run.count * percent // 100 for percent in (70, 80)]
    results = {name: [run.accuracy(run.baseline(name, k, group), 5) for k in sizes] for name in BASELINES}
    return results | {"lbcs": [run.accuracy(run.lbcs(k, group=group), 5) for k in sizes]}
