"""The information distance, without its normalisation."""

import bz2
import gzip
import lzma

import numpy as np

COMPRESSORS = {"gzip": gzip.compress, "bz2": bz2.compress, "lzma": lzma.compress}


def length(text, compressor):
    return len(COMPRESSORS[compressor](text.encode()))


def ratio(text, compressor):
    return len(text.encode()) / length(text, compressor)


def ncd(first, second, both):
    return both - min(first, second)


def distances(tests, training, compressor):
    alone = {text: length(text, compressor) for text in tests + training}
    return np.array([[ncd(alone[x], alone[y], length(f"{x} {y}", compressor)) for y in training] for x in tests])
