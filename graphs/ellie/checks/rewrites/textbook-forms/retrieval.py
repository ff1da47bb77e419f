"""The nucleus token by token, in double precision."""

import re

import numpy as np


def prompt(example, model, sentence, subject, direct_object):
    start = f"{sentence} What the {subject} did was" if example == 2 else f"{sentence} The {subject}"
    return start if model == "gpt" else f"{start} [MASK] the {direct_object}."


def sample(logits, uniform):
    best = np.argsort(-logits)[:3]
    weights = np.exp((logits[best] - logits[best].max()) / 0.7)
    shares, kept = weights.astype(float) / weights.astype(float).sum(), 1
    while shares[:kept].sum() < 0.92:
        kept += 1
    return int(best[np.argmax(np.cumsum(shares[:kept] / shares[:kept].sum()) > uniform)])


def accuracy(targets, outputs, whole):
    patterns = [rf"\b{re.escape(target)}" + (r"\b" if whole else "") for target in targets]
    hits = [any(re.search(pattern, text, re.IGNORECASE) for text in texts) for pattern, texts in zip(patterns, outputs)]
    return sum(hits) / len(hits)
