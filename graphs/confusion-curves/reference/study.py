"""Tables 2 and 3."""

import numpy as np
from protocol import held_out_curves, held_out_powers, observe

SIZES = 40 * 2 ** np.arange(6)


def summary(fitted, truth):
    errors = 100 * np.sqrt(((fitted["values"] - truth) ** 2).mean(0))
    low, high = np.moveaxis(fitted["bands"], -1, 0)
    return {
        **dict(zip(("error", "precision", "recall", "f1"), errors.T.tolist(), strict=True)),
        "doc": ((low <= truth[..., 0]) & (truth[..., 0] <= high)).mean(0).tolist(),
        "il": (10 * (high - low).mean(0)).tolist(),
    }


def tables(classifier, replications, stream, shift, variance, alpha):
    normal = np.random.default_rng(stream).standard_normal((replications, 1600, 10))
    y = np.tile([1, 0], (replications, 800))
    x = np.where(y[..., None], shift + variance**0.5 * normal, normal)
    seen = observe(classifier, x[:, :1280], y[:, :1280], x[:, 1280:], y[:, 1280:], SIZES)
    return {
        "ours": summary(held_out_curves(SIZES, seen["counts"], alpha), seen["truth"]),
        "pow3": summary(held_out_powers(SIZES, seen["means"], alpha), seen["truth"]),
    }
