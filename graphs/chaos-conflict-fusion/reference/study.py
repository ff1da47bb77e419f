"""The examples of Section 3.2, and the comparisons of Section 5.2."""

import numpy as np
from classical import dubois, rules, singles
from fusion import combine, consensus, predict, scores
from history import learn
from measures import members, similarity
from metrics import auc, quality

ETA = GAMMA = 0.5


def example(number, x):
    first = np.array([0, x, 1 - x, 0])
    a = 1 - x if number == 1 else x
    return {
        "second": similarity(first, np.array([0, a, 1 - a, 0])),
        "third": similarity(first, np.array([0, a, 0, 1 - a])),
    }


def baselines(sources, test):
    fused = rules(test["masses"][:, :sources])
    return {name: quality(singles(mass).argmax(axis=1), test["labels"]) for name, mass in fused.items()}


def proposed(sources, train, test):
    weights = learn(train["masses"][:, :sources], train["labels"], train["contexts"], ETA, GAMMA)
    return quality(predict(test["masses"][:, :sources], test["contexts"], weights), test["labels"])


def ranks(sources, splits):
    tables = [{**baselines(sources, split["test"]), "proposed": proposed(sources, **split)} for split in splits]
    values = np.array([[list(row.values()) for row in table.values()] for table in tables]).round(8)
    places = (len(tables[0]) + 1 + np.sign(values[:, None] - values[:, :, None]).sum(axis=2)).mean(axis=0) / 2
    return {name: dict(zip(row, places[index], strict=True)) for index, (name, row) in enumerate(tables[0].items())}


def clash(a, b):
    subsets = np.arange(a.shape[-1])
    return ((a @ ((subsets[:, None] & subsets) == 0)) * b).sum(axis=-1)


def ablation(train, test):
    past = (train["masses"], train["labels"])
    masses, labels = test["masses"], test["labels"]

    def weights(eta=ETA, gamma=GAMMA, **options):
        return learn(*past, train["contexts"], eta, gamma, **options)[test["contexts"]]

    learned = weights()
    full = combine(masses, learned)
    inside = members(masses.shape[-1])[1:]
    values = {
        "full": scores(full),
        "pignistic": full[:, 1:] @ (inside / inside.sum(axis=1, keepdims=True)),
        "dempster_k": scores(combine(masses, weights(measure=clash), clash)),
        "no_history": scores(combine(masses, weights(0, 0))),
        "no_cluster": scores(combine(masses, learn(*past, np.zeros_like(train["labels"]), ETA, GAMMA))),
        "no_regret": scores(combine(masses, weights(gamma=0))),
        "no_rejoice": scores(combine(masses, weights(eta=0))),
        "dubois_only": scores(dubois(masses)),
        "history_only": scores(consensus(masses, learned)),
    }
    rows = {name: {"f1": quality(v.argmax(axis=1), labels)["f1"], "auc": auc(v, labels)} for name, v in values.items()}
    for row in rows.values():
        for measure in ("f1", "auc"):
            row[measure + "_abs"] = row[measure] - rows["full"][measure]
            row[measure + "_rel"] = 100 * row[measure + "_abs"] / rows["full"][measure]
    return rows
