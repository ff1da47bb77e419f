"""The evaluation of Section 3.2."""

import numpy as np
from classifiers import CLASSIFIERS
from curves import cell_chances, confidence_bands, estimate, metrics
from scipy.special import ndtri


def trained_rows(size):
    return 2 * (size // 3)


def confusion(predicted, y):
    return np.stack([((predicted == p) & (y == t)).sum(-1) for p, t in ((1, 1), (1, 0), (0, 1), (0, 0))], -1)


def observe(classifier, x, y, test_x, test_y, sizes):
    counts, means, truth = [], [], []
    for size in sizes:
        parts, labels = x.reshape(*y.shape[:-1], -1, size, x.shape[-1]), y.reshape(*y.shape[:-1], -1, size)
        cut, label = trained_rows(size), CLASSIFIERS[classifier]
        training = parts[..., :cut, :], labels[..., :cut]
        held = confusion(label(*training, parts[..., cut:, :]), labels[..., cut:])
        counts.append(held.sum(-2))
        means.append(metrics(held).mean(-2))
        truth.append(metrics(confusion(label(*training, test_x[..., None, :, :]), test_y[..., None, :])).mean(-2))
    return {"counts": np.stack(counts, -2), "means": np.stack(means, -2), "truth": np.stack(truth, -2)}


def held_out_curves(sizes, counts, alpha):
    values, bands = [], []
    for size in sizes:
        others = sizes != size
        chances = cell_chances(estimate(sizes[others], counts[..., others, :]), size, 0.5)
        values.append(metrics(chances))
        bands.append(confidence_bands(chances, size - trained_rows(size), alpha)[..., 0, :])
    return {"values": np.stack(values, -2), "bands": np.stack(bands, -2)}


def held_out_powers(sizes, means, alpha):
    design, values, bands = np.stack([np.ones(len(sizes)), sizes**-0.5], 1), [], []
    for row, size in zip(design, sizes, strict=True):
        others = sizes != size
        inverse, seen = np.linalg.pinv(design[others]), means[..., others, :]
        values.append(row @ inverse @ seen)
        residuals = (seen - design[others] @ inverse @ seen)[..., :1]
        spread = np.sqrt((residuals**2).sum(-2) / (len(sizes) - 3)) * np.linalg.norm(row @ inverse)
        bands.append(values[-1][..., :1] + spread * ndtri([alpha / 2, 1 - alpha / 2]))
    return {"values": np.stack(values, -2), "bands": np.stack(bands, -2)}
