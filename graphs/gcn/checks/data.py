"""Splits of the citation networks, with the test labels withheld, and their scorer."""

import numpy as np
from scipy.sparse.csgraph import breadth_first_order

import filters
import planetoid

VOCABULARY = {"cora": 1433, "citeseer": 3703}


def _posed(words, vocabulary, edges, labels, train, validation, test):
    shown = np.full(len(labels), -1)
    shown[train], shown[validation] = labels[train], labels[validation]
    graph = {"words": words.astype(np.int32), "vocabulary": vocabulary, "edges": edges.astype(np.int32)}
    return graph | {"labels": shown, "train": train, "validation": validation, "_test": test, "_truth": labels[test]}


def paper_split(seed, dataset):
    return _posed(vocabulary=VOCABULARY[dataset], **planetoid.load(dataset))


def _split(rng, labels, each, validated):
    train = np.concatenate([rng.permutation(np.flatnonzero(labels == c))[:each] for c in range(labels.max() + 1)])
    rest = rng.permutation(np.setdiff1d(np.flatnonzero(labels >= 0), train))
    return {"train": np.sort(train), "validation": np.sort(rest[:validated]), "test": np.sort(rest[validated:])}


def _several(graph, labels, drawn):
    posed = [_posed(**graph, labels=labels, **each) for each in drawn]
    splits = [{key: each[key] for key in ("labels", "train", "validation")} for each in posed]
    withheld = {key: [each[key] for each in posed] for key in ("_test", "_truth")}
    return {key: posed[0][key] for key in graph} | {"splits": splits} | withheld


def random_splits(seed, dataset):
    """The same four in every run, so that the luck of a split is no part of a solver's."""
    whole, rng = planetoid.load(dataset), np.random.default_rng(0)
    drawn = [_split(rng, whole["labels"], 20, 500) for _ in range(4)]
    graph = {"words": whole["words"], "vocabulary": VOCABULARY[dataset], "edges": whole["edges"]}
    return _several(graph, whole["labels"], [each | {"test": rng.permutation(each["test"])[:1000]} for each in drawn])


def fresh_graph(seed, dataset):
    rng = np.random.default_rng(seed)
    if found := _neighbourhood(rng, dataset):
        return _posed(**found[0], labels=found[1], **_split(rng, found[1], rng.integers(18, 26), 200))
    return None


def fresh_splits(seed, dataset):
    rng = np.random.default_rng(seed)
    if found := _neighbourhood(rng, dataset):
        return _several(*found, [_split(rng, found[1], rng.integers(18, 26), 200) for _ in range(2)])
    return None


def _neighbourhood(rng, dataset):
    """Part of the network with most of its words and links, renumbered, and with some links rewired."""
    whole = planetoid.load(dataset)
    links = filters.adjacency(whole["edges"], len(whole["labels"]))
    reached = breadth_first_order(links, rng.integers(len(whole["labels"])), return_predecessors=False)
    nodes = rng.permutation(reached[whole["labels"][reached] >= 0][:900])
    classes, labels, sizes = np.unique(whole["labels"][nodes], return_inverse=True, return_counts=True)
    if len(nodes) < 900 or (sizes >= 40).sum() < 4:
        return None
    nodes = nodes[sizes[labels] >= 40]
    labels = rng.permutation(len(classes))[labels[sizes[labels] >= 40]]
    labels = np.unique(labels, return_inverse=True)[1]
    place = np.full(len(whole["labels"]), -1)
    place[nodes] = np.arange(len(nodes))
    edges = place[whole["edges"]]
    edges = edges[(edges >= 0).all(1) & (rng.random(len(edges)) < rng.uniform(0.8, 0.95))]
    rewired = rng.random(len(edges)) < rng.uniform(0.02, 0.08)
    edges[rewired, 1] = rng.integers(len(nodes), size=rewired.sum())
    edges = np.unique(np.sort(edges[edges[:, 0] != edges[:, 1]], axis=1), axis=0)
    words = np.column_stack([place[whole["words"][:, 0]], whole["words"][:, 1]])
    words = words[(words[:, 0] >= 0) & (rng.random(len(words)) < rng.uniform(0.9, 1))]
    common = np.argsort(-np.bincount(words[:, 1]), kind="stable")[:700]
    renumbered = np.full(VOCABULARY[dataset], -1)
    renumbered[common] = rng.permutation(len(common))
    words[:, 1] = renumbered[words[:, 1]]
    words = np.unique(words[words[:, 1] >= 0], axis=0)
    return {"words": words, "vocabulary": len(common), "edges": edges}, labels


def score(returned, setting):
    return {"accuracy": 100 * float((returned["predictions"][setting["_test"]] == setting["_truth"]).mean())}


def score_splits(returned, setting):
    each = zip(returned["predictions"], setting["_test"], setting["_truth"], strict=True)
    return {"accuracy": 100 * float(np.mean([(predicted[test] == truth).mean() for predicted, test, truth in each]))}
