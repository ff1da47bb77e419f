"""Compressed lengths, and the measures that are made of them."""

import bz2
import lzma
import zlib

import numpy as np


def _gzip(raw):
    stream = zlib.compressobj(9, zlib.DEFLATED, 31)
    return stream.compress(raw) + stream.flush()


COMPRESSORS = {"gzip": _gzip, "bz2": bz2.compress, "lzma": lzma.compress}


def length(text, compressor):
    return len(COMPRESSORS[compressor](text.encode()))


def ratio(text, compressor):
    return len(text.encode()) / length(text, compressor)


def ncd(first, second, both):
    small, large = sorted([first, second])
    return float(both - small) / float(large)


def distances(tests, training, compressor):
    alone = {text: length(text, compressor) for text in tests + training}
    return np.array([[ncd(alone[x], alone[y], length(f"{x} {y}", compressor)) for y in training] for x in tests])
