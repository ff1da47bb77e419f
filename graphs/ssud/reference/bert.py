"""bert-base-uncased, run on many sequences at once with no padding."""

from functools import cache

import numpy as np
from layers import attend, gelu, mix, normalised, read_weights
from tokenizers import Tokenizer


@cache
def tokenizer():
    return Tokenizer.from_file("data/bert-base-uncased/tokenizer.json")


@cache
def _weights():
    return read_weights("data/bert-base-uncased/model.safetensors")


def _dense(x, name):
    y = x @ _weights()[f"{name}.weight"].T
    y += _weights()[f"{name}.bias"]
    return y


def _norm(x, name):
    return normalised(x, 1e-12) * _weights()[f"{name}.LayerNorm.gamma"] + _weights()[f"{name}.LayerNorm.beta"]


def _table(kind):
    return _weights()[f"bert.embeddings.{kind}_embeddings.weight"]


def _embedded(sequences):
    """All tokens in one array, and each sequence's rows."""
    x = np.concatenate([_table("word")[list(ids)] + _table("position")[: len(ids)] for ids in sequences])
    ends = np.cumsum([len(ids) for ids in sequences])
    spans = [slice(end - len(ids), end) for ids, end in zip(sequences, ends)]
    return _norm(x + _table("token_type")[0], "bert.embeddings"), spans


def _attention(x, spans, layer):
    queries, keys = (_dense(x, f"bert.encoder.layer.{layer}.attention.self.{part}") for part in ("query", "key"))
    return [attend(queries[span], keys[span]) for span in spans]


def _output(x, spans, layer, attention, rows=slice(None)):
    name = f"bert.encoder.layer.{layer}"
    values = _dense(x, f"{name}.attention.self.value")
    mixed = np.concatenate([mix(each, values[span]) for each, span in zip(attention, spans)])
    x = _norm(x[rows] + _dense(mixed[rows], f"{name}.attention.output.dense"), f"{name}.attention.output")
    inner = gelu(_dense(x, f"{name}.intermediate.dense"))
    return _norm(x + _dense(inner, f"{name}.output.dense"), f"{name}.output")


def logits_at(sequences, positions):
    """The masked language model's logits at one position of each sequence."""
    x, spans = _embedded(sequences)
    for layer in range(11):
        x = _output(x, spans, layer, _attention(x, spans, layer))
    x = _output(x, spans, 11, _attention(x, spans, 11), [span.start + at for span, at in zip(spans, positions)])
    x = _norm(gelu(_dense(x, "cls.predictions.transform.dense")), "cls.predictions.transform")
    return x @ _table("word").T + _weights()["cls.predictions.bias"]


def attentions(sequences, depth):
    """Indexed by layer and sequence, for the first `depth` layers: arrays indexed by head, query and key."""
    x, spans = _embedded(sequences)
    found = [_attention(x, spans, 0)]
    for layer in range(1, depth):
        x = _output(x, spans, layer - 1, found[-1])
        found.append(_attention(x, spans, layer))
    return found
