"""What the paper does in the frequency domain. Time is the last axis."""

import numpy as np


def _largest(amplitudes, k):
    return np.argsort(-amplitudes, axis=-1)[..., :k]


def _restored(spectrum, kept):
    filtered = np.zeros_like(spectrum)
    np.put_along_axis(filtered, kept, np.take_along_axis(spectrum, kept, axis=-1), axis=-1)
    return np.fft.irfft(filtered)


def normalize(windows, k):
    non = np.zeros_like(windows) + windows.mean(axis=-1, keepdims=True)
    return {"non": non, "res": windows - non}


def global_frequencies(windows, k):
    return np.sort(_largest(np.abs(np.fft.rfft(windows)).mean(axis=0), k))


def normalize_fixed(windows, frequencies):
    non = _restored(np.fft.rfft(windows), frequencies[None])
    return {"non": non, "res": windows - non}
