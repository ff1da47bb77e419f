"""The softmax in double precision."""

import numpy as np


def _log_probability(logits, token):
    shifted = np.asarray(logits, dtype=float) - float(np.median(logits))
    return float(shifted[token] - np.log(np.exp(shifted).sum()))


def gpt_sentence(logits, tokens):
    return np.mean([_log_probability(row, token) for row, token in zip(logits, tokens[1:])])


def bert_inputs(tokens, mask):
    return [[*tokens[:at], mask, *tokens[at + 1 :]] for at in range(1, len(tokens) - 1)]


def bert_sentence(logits, tokens):
    return np.mean([_log_probability(row, token) for row, token in zip(logits, tokens[1:-1])])


def filler(logits, token):
    return _log_probability(logits, token)


def with_fillers(model, roles):
    return [index for index, role in enumerate(roles) if model == "bert" or role != "Agent"]
