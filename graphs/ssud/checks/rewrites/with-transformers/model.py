"""BERT from the library Transformers, loaded by name and run on padded batches."""

from functools import cache

import torch
from transformers import AutoTokenizer, BertForMaskedLM

NAME = "google-bert/bert-base-uncased"


@cache
def _loaded():
    return AutoTokenizer.from_pretrained(NAME), BertForMaskedLM.from_pretrained(NAME, attn_implementation="eager").eval()


def _encoded(sentences):
    return _loaded()[0](list(map(list, sentences)), is_split_into_words=True, padding=True, return_tensors="pt")


@torch.no_grad()
def ranked(sentences):
    (tokenizer, network), batch = _loaded(), _encoded(sentences)
    logits = network.cls(network.bert(**batch)[0][batch["input_ids"] == tokenizer.mask_token_id])
    return [tokenizer.convert_ids_to_tokens(row) for row in logits.topk(20).indices.tolist()]


@torch.no_grad()
def attention(sentences):
    batch = _encoded(sentences)
    layers, found = _loaded()[1].bert(**batch, output_attentions=True).attentions, []
    for index, length in enumerate(batch["attention_mask"].sum(1).tolist()):
        words = batch.word_ids(index)
        pieces = [words.count(word) for word in range(len(sentences[index]))]
        found.append(([layer[index, :, :length, :length].numpy() for layer in layers], pieces))
    return found
