"""Task 3: prompts, decoding and hits."""

import re

import numpy as np


def prompt(example, model, sentence, subject, direct_object):
    start = f"{sentence} What the {subject} did was" if example == 2 else f"{sentence} The {subject}"
    return start if model == "gpt" else f"{start} [MASK] the {direct_object}."


def sample(logits, uniform):
    best = np.argsort(-logits)[:3]
    weights = np.exp((logits[best] - logits[best].max()) / 0.7)
    totals = np.cumsum(weights) / weights.sum()
    return int(best[np.searchsorted(totals, uniform * totals[np.searchsorted(totals, 0.92)], side="right")])


def accuracy(targets, outputs, whole):
    patterns = [rf"\b{re.escape(target)}" + (r"\b" if whole else "") for target in targets]
    hits = [any(re.search(pattern, text, re.IGNORECASE) for text in texts) for pattern, texts in zip(patterns, outputs)]
    return sum(hits) / len(hits)
