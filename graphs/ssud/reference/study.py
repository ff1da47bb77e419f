"""Experiments 1 and 2."""

from collections import defaultdict
from pathlib import Path

import attention
import model
import numpy as np
import substitution
import treebank
import trees

LAYERS = (6, 7, 8, 9, 10)
COUNTS = (0, 1, 3, 5, 10)


def _lexicon():
    tags = defaultdict(set)
    for sentence in treebank.load("ud"):
        for word, tag in zip(sentence["words"], sentence["tags"]):
            tags[word.lower()].add(tag)
    return tags


def _matrices(sentence, lexicon):
    """By layer and k."""
    words, tags = sentence["words"], sentence["tags"]
    places, new = substitution.positions(tags), defaultdict(list)
    masked = [[*words[:at], "[MASK]", *words[at + 1 :]] for at in places]
    for at, ranked in zip(places, model.ranked(masked) if places else []):
        chosen = substitution.substitutes(ranked, tags[at], lexicon, max(COUNTS))
        new[at] = list(map(tuple, substitution.sentences(words, tags, at, chosen)))
    target = tuple(words[at] for at in treebank.kept(tags))
    distinct = list(dict.fromkeys([target, *(each for some in new.values() for each in some)]))
    found, matrices = model.attention(distinct), {}
    for layer in LAYERS:
        scores = {each: attention.between_words(heads[layer - 1], pieces) for each, (heads, pieces) in zip(distinct, found)}
        for k in COUNTS:
            substituted = [[scores[each] for each in new[at][:k]] for at in treebank.kept(tags)]
            matrices[layer, k] = attention.combine(scores[target], substituted)
    return matrices


def _flat(matrices, layers, counts):
    return np.concatenate([each[layer, k].ravel() for each in matrices[:2] for layer in layers for k in counts])


def parse(numbers, treebanks):
    treebanks = treebanks or {scheme: treebank.load(scheme) for scheme in ("ud", "sud")}
    numbers, lexicon = numbers or range(len(treebanks["ud"])), _lexicon()
    matrices = [_matrices(treebanks["ud"][number], lexicon) for number in numbers]
    induced = {key: [trees.induce(each[key]) for each in matrices] for key in matrices[0]}
    gold = {
        scheme: [treebank.gold_edges(sentences[number]["tags"], sentences[number]["heads"]) for number in numbers]
        for scheme, sentences in treebanks.items()
    }
    result = {"matrices": {"target": _flat(matrices, LAYERS, [0]), "one": _flat(matrices, LAYERS, [1])}}
    result["matrices"]["more"] = _flat(matrices, [10], COUNTS[2:])
    for layer in LAYERS:
        target, one = (trees.uuas(induced[layer, k], gold["ud"]) for k in (0, 1))
        result[f"layer{layer}"] = {"target": target, "one": one, "delta": one - target}
    for scheme, edges in gold.items():
        scores = {f"k{k}": trees.uuas(induced[10, k], edges) for k in COUNTS}
        result[scheme] = scores | {"delta": scores["k10"] - scores["k0"]}
    for index, (number, edges) in enumerate(zip(numbers, gold["ud"])):
        result[f"sentence{number}"] = {f"k{k}": trees.uuas([induced[10, k][index]], [edges]) for k in (0, 10)}
    return result


def clauses(clause, count, sentences):
    sentences = sentences or treebank.parse(Path(f"data/pud/{clause}_rel_sampled.conllx").read_text())[:count]
    lexicon = _lexicon()
    matrices = [_matrices(sentence, lexicon) for sentence in sentences]
    lengths = [len(each[10, 0]) for each in matrices]
    recalls = {f"k{k}": trees.agreement_recall([trees.induce(each[10, k]) for each in matrices], lengths) for k in COUNTS}
    return recalls | {"matrices": _flat(matrices, [10], COUNTS)}
