"""What a Transformer's forward pass is made of, in NumPy, which starts much faster than a framework does."""

import json

import numpy as np

HEADS = 12


def read_weights(path):
    """The float32 tensors of a safetensors file, mapped where they are aligned and copied where not."""
    raw = np.asarray(np.memmap(path, mode="r"))
    start = 8 + int.from_bytes(raw[:8].tobytes(), "little")
    weights = {}
    for name, entry in json.loads(raw[8:start].tobytes()).items():
        if "shape" in entry:
            low, high = entry["data_offsets"]
            data = raw[start + low : start + high]
            weights[name] = (data.copy() if start % 4 else data).view(np.float32).reshape(entry["shape"])
    return weights


def normalised(x, epsilon):
    x = x - x.mean(-1, keepdims=True)
    return x / np.sqrt((x * x).mean(-1, keepdims=True) + epsilon)


def by_head(x):
    return x.reshape(len(x), HEADS, -1).swapaxes(0, 1)


def attend(queries, keys):
    """Indexed by head, query and key."""
    scores = by_head(queries) @ by_head(keys).swapaxes(1, 2) / 8
    scores = np.exp(scores - scores.max(-1, keepdims=True))
    return scores / scores.sum(-1, keepdims=True)


def mix(attention, values):
    return (attention @ by_head(values)).swapaxes(0, 1).reshape(attention.shape[1], -1)


def gelu(x):
    """In place, by formula 7.1.26 of Abramowitz and Stegun, and a few rows at a time to stay in the cache."""
    for start in range(0, len(x), 8):
        block = x[start : start + 8]
        size = np.abs(block)
        t = 1 / (1 + 0.23164189 * size)
        tail = t * (0.127414796 + t * (-0.142248368 + t * (0.7107068705 + t * (-0.7265760135 + t * 0.5307027145))))
        block[:] = np.maximum(block, 0) - size * tail * np.exp(-0.5 * np.minimum(block * block, 100))
    return x
