"""The paper's experiments."""

from collections import defaultdict

import dataset
import models
import numpy as np
import retrieval
import scores

CONDITIONS = ("T-T", "T-AT", "AT-T", "AT-AT", "T-SP_v")
MASK = 103
CONSTRUCTIONS = {"Do-x/ Do-so anaphora": "Do-x", "Sluice-Stranding": "Sluicing"}


def composition(items):
    groups = defaultdict(list)
    for item in items or dataset.load(None):
        for name in (item["role"], CONSTRUCTIONS.get(item["construction"], item["construction"]), "total"):
            groups[name].append(item["id"])
    return {name: {"quintuplets": len(set(ids)), "sentences": len(ids)} for name, ids in groups.items()}


def _means(pairs):
    groups = defaultdict(list)
    for name, value in pairs:
        groups[name].append(value)
    return {name: np.mean(values) for name, values in groups.items()}


def _gpt_sentences(texts):
    model = models.causal_model()
    sequences = [tuple(model.tokenizer.encode(text).ids) for text in texts]
    prefixes = [[ids[:end] for end in range(1, len(ids))] for ids in sequences]
    logits = model.logits_after([prefix for some in prefixes for prefix in some])
    return [scores.gpt_sentence([logits[prefix] for prefix in some], ids) for some, ids in zip(prefixes, sequences)]


def _bert_sentences(texts):
    sequences = models.bert_tokens(texts)
    inputs = [scores.bert_inputs(ids, MASK) for ids in sequences]
    rows = iter(models.bert_logits([each for some in inputs for each in some]))
    return [scores.bert_sentence([next(rows) for _ in some], ids) for some, ids in zip(inputs, sequences)]


def sentences(model, ids, items):
    items = items or dataset.load(ids)
    found = (_gpt_sentences if model == "gpt" else _bert_sentences)([item["sentence"] for item in items])
    pairs = [(f"{part}.{item['condition']}", score) for item, score in zip(items, found) for part in (item["role"], "all")]
    return _means(pairs) | {"scores": found}


def _gpt_fillers(items):
    model = models.causal_model()
    places = [(tuple(model.tokenizer.encode(i["sentence"]).ids), at) for i in items for at in i["positions"]["gpt"]]
    logits = model.logits_after([ids[:at] for ids, at in places])
    return [scores.filler(logits[ids[:at]], ids[at]) for ids, at in places]


def _bert_fillers(items):
    sequences = models.bert_tokens([item["sentence"] for item in items])
    places = [(ids, at) for ids, item in zip(sequences, items) for at in item["positions"]["bert"]]
    logits = models.bert_logits([scores.bert_inputs(ids, MASK)[at] for ids, at in places])
    return [scores.filler(row, ids[at + 1]) for row, (ids, at) in zip(logits, places)]


def fillers(model, ids, items):
    items = items or dataset.load(ids)
    items = [items[index] for index in scores.with_fillers(model, [item["role"] for item in items])]
    found = (_gpt_fillers if model == "gpt" else _bert_fillers)(items)
    return _means(zip((kind for item in items for kind in item["condition"].split("-")), found)) | {"scores": found}


def fill_masks(condition, items):
    items = [item for item in items or dataset.load(None) if item["condition"] == condition]
    logits = models.bert_logits(models.bert_tokens([item["prompts"]["bert"] for item in items]))
    tokens = [int(row.argmax()) for row in logits]
    outputs = [[models.bert_word(token)] for token in tokens]
    return {"accuracy": retrieval.accuracy([item["verb"] for item in items], outputs, False), "tokens": tokens}


def _continuations(model, prompts, uniform):
    """For each prompt, the greedy one and the sampled ones."""
    starts = [tuple(model.tokenizer.encode(prompt).ids) for prompt in prompts]
    paths = [[start] * 4 for start in starts]
    for step in range(4):
        logits = model.logits_after([path for some in paths for path in some])
        paths = [
            [
                (*greedy, int(logits[greedy].argmax())),
                *((*path, retrieval.sample(logits[path], u[step])) for path, u in zip(sampled, drawn)),
            ]
            for (greedy, *sampled), drawn in zip(paths, uniform)
        ]
    return [[list(path[len(start) :]) for path in some] for start, some in zip(starts, paths)]


def generate(ids, items, uniform):
    items, model = items or dataset.load(ids), models.causal_model()
    tokens = _continuations(model, [item["prompts"]["gpt"] for item in items], uniform)
    result = {"tokens": {}}
    for decoding, part in (("GS", slice(1)), ("NS", slice(1, None))):
        result["tokens"][decoding] = [some[part] for some in tokens]
        texts = [[model.tokenizer.decode(path) for path in some[part]] for some in tokens]
        for condition in (*CONDITIONS, "total"):
            chosen = [index for index, item in enumerate(items) if condition in (item["condition"], "total")]
            for target in ("verb", "object"):
                result[f"{decoding}.{target}.{condition}"] = retrieval.accuracy(
                    [items[index][target] for index in chosen], [texts[index] for index in chosen], target == "object"
                )
    return result
