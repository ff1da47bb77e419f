"""The experiments."""

import numpy as np

from baselines import baseline_mean, cross_entropy, text_length
from compressors import distances
from corpus import few_shot, r8, take
from neighbours import predict, reported_accuracy


def _share(predicted, test):
    return float(np.mean(np.array(predicted) == test["labels"]))


def _compressed(train, test, compressor="gzip"):
    return reported_accuracy(distances(test["texts"], train["texts"], compressor), train["labels"], test["labels"])


def _by_length(train, test):
    return reported_accuracy(text_length(test["texts"], train["texts"]), train["labels"], test["labels"])


def _trials(train, n, trials, start):
    for trial in range(trials):
        priority = np.random.default_rng([start, trial]).random(len(train["labels"]))
        yield take(train, few_shot(train["labels"], n, priority))


def _thinned(documents, step):
    return {key: values[::step] for key, values in documents.items()}


def reuters(data, train_step, test_step):
    data = data or r8()
    train, test = _thinned(data["train"], train_step), _thinned(data["test"], test_step)
    matrix = distances(test["texts"], train["texts"], "gzip")
    return {
        "gzip": reported_accuracy(matrix, train["labels"], test["labels"]),
        "gzip_nearest": _share(predict(matrix, train["labels"], 2), test),
        "text_length": _by_length(**data),
    }


def in_distribution(corpora):
    return {name: {"gzip": _compressed(**data), "text_length": _by_length(**data)} for name, data in corpora.items()}


def averages(table):
    return {"average": [baseline_mean(dict(zip(table, column))) for column in zip(*table.values())]}


def out_of_distribution(corpora, trials, start):
    return {
        name: {
            "full": _compressed(**data),
            "few": np.mean([_compressed(few, data["test"]) for few in _trials(data["train"], 5, trials, start)]),
        }
        for name, data in corpora.items()
    }


def shots(data, counts, compressor, trials, start):
    sets = [_trials(data["train"], n, trials, start) for n in counts]
    return {"accuracy": [np.mean([_compressed(few, data["test"], compressor) for few in each]) for each in sets]}


def against_cross_entropy(corpora, n, trials, start):
    results = {}
    for name, data in corpora.items():
        test, sets = data["test"], list(_trials(data["train"], n, trials, start))
        results[name] = {
            "ce": np.mean([_share(cross_entropy(test["texts"], few)["labels"], test) for few in sets]),
            "knn": np.mean([_compressed(few, test) for few in sets]),
        }
    return results
