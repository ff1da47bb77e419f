"""All that the experiments ask of the two models."""

import bert
from gpt import Gpt


def bert_tokens(texts):
    return [bert.tokenizer().encode(text).ids for text in texts]


def bert_word(token):
    return bert.tokenizer().id_to_token(token)


def bert_logits(sequences):
    """At the mask of each sequence."""
    batches = (sequences[start : start + 32] for start in range(0, len(sequences), 32))
    return [row for batch in batches for row in bert.logits_at(batch, [ids.index(103) for ids in batch])]


def causal_model():
    return Gpt()
