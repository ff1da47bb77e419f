"""All that the experiments ask of BERT. A sentence is a list of words."""

import bert
import numpy as np


def _encoded(sentences):
    return [bert.tokenizer().encode(list(words), is_pretokenized=True) for words in sentences]


def ranked(sentences):
    """The likeliest tokens for each sentence's mask."""
    sequences = [each.ids for each in _encoded(sentences)]
    logits = bert.logits_at(sequences, [ids.index(103) for ids in sequences])
    return [[bert.tokenizer().id_to_token(token) for token in np.argsort(-row)[:20]] for row in logits]


def attention(sentences):
    """For each sentence, the attention in each of the first ten layers, and how many tokens each word has."""
    encoded = _encoded(sentences)
    layers = bert.attentions([each.ids for each in encoded], 10)
    return [(found, np.bincount(each.word_ids[1:-1])) for found, each in zip(zip(*layers), encoded)]
