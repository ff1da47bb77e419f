"""What DLinear and RevIN do to a window."""

import numpy as np


def moving_average(windows):
    length = windows.shape[-1]
    neighbours = np.clip(np.arange(length)[:, None] + np.arange(-12, 13), 0, length - 1)
    counts = np.bincount((neighbours * length + np.arange(length)[:, None]).ravel()).reshape(length, length)
    return (windows.reshape(-1, length) @ (counts / 25).astype(windows.dtype)).reshape(windows.shape)


def revin(windows):
    mean, scale = windows.mean(axis=-1, keepdims=True), np.sqrt(windows.var(axis=-1, keepdims=True) + 1e-5)
    return {"normalized": (windows - mean) / scale, "mean": mean, "scale": scale}
