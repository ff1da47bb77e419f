"""Both models from the library Transformers, loaded by name and run on padded batches."""

from functools import cache

import torch
from tokenizers import Tokenizer
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoTokenizer, BertForMaskedLM, GPT2LMHeadModel


@cache
def _tokenizer():
    return AutoTokenizer.from_pretrained("google-bert/bert-base-cased")


def bert_tokens(texts):
    return _tokenizer()(texts)["input_ids"]


def bert_word(token):
    return _tokenizer().convert_ids_to_tokens(token)


def _padded(sequences):
    return pad_sequence([torch.tensor(ids) for ids in sequences], batch_first=True)


@torch.no_grad()
def bert_logits(sequences):
    model, rows = BertForMaskedLM.from_pretrained("google-bert/bert-base-cased").eval(), {}
    order = sorted(range(len(sequences)), key=lambda index: len(sequences[index]))
    for start in range(0, len(order), 24):
        batch = order[start : start + 24]
        ids = _padded([sequences[index] for index in batch])
        rows.update(zip(batch, model.cls(model.bert(ids, attention_mask=ids != 0)[0][ids == 103]).numpy()))
    return [rows[index] for index in range(len(order))]


class Causal:
    def __init__(self):
        self.tokenizer = Tokenizer.from_file("data/distilgpt2/tokenizer.json")
        self.model = GPT2LMHeadModel.from_pretrained("distilbert/distilgpt2").eval()

    @torch.no_grad()
    def logits_after(self, prefixes):
        wanted = list(dict.fromkeys(prefixes))
        inner = {prefix[:end] for prefix in wanted for end in range(len(prefix))}
        longest = [prefix for prefix in wanted if prefix not in inner]
        states = self.model.transformer(_padded(longest))[0]
        by_prefix = {ids[: end + 1]: rows[end] for ids, rows in zip(longest, states) for end in range(len(ids))}
        return dict(zip(wanted, self.model.lm_head(torch.stack([by_prefix[prefix] for prefix in wanted])).numpy()))


def causal_model():
    return Causal()
