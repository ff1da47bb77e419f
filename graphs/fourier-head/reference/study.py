"""The experiments."""

import numpy as np

import binning
import head
import measures
import toy
import training


def learn_toy(dataset, samples, bins, frequencies, gamma, start, **schedule):
    rng = np.random.default_rng(start)
    drawn = toy.triples(dataset, rng.random((samples, 3)), rng.standard_normal((samples, 2)))
    quantized, cut = binning.quantize(drawn, np.linspace(-1, 1, bins + 1)), samples * 4 // 5
    inputs, true = head.centres(bins)[quantized[:, :2]], toy.conditional(dataset, *drawn[cut:, :2].T, bins)
    found = {}
    for name, count in (("linear", 0), ("fourier", frequencies)):
        predicted = training.predict(
            inputs[:cut], quantized[:cut, 2], inputs[cut:], bins, count, gamma, start=start, **schedule
        )
        found[name] = {"kl": measures.divergence(true, predicted), "smoothness": measures.smoothness(predicted).mean()}
    return found


def forecast(examples, tested, bins, frequencies, regularized, gamma, mixed, whole, dense, d, **schedule):
    scale = np.abs(examples[:, :-1]).mean(axis=1, keepdims=True)
    scaled, cut = examples / scale, len(examples) - tested
    edges = binning.mixed_edges(whole, dense, bins, d) if mixed else np.linspace(*whole, bins + 1)
    labels = binning.quantize(scaled[:cut, -1], edges)
    predicted = training.predict(
        scaled[:cut, :-1], labels, scaled[cut:, :-1], bins, frequencies, gamma * regularized, **schedule
    )
    levels = np.arange(1, 10) / 10
    quantiles = scale[cut:] * [np.interp(levels, np.append(0, each.cumsum()), edges) for each in predicted]
    errors = examples[cut:, -1:] - quantiles
    return {
        "mase": (np.abs(errors[:, 4]) / np.abs(np.diff(examples[cut:, :-1])).mean(axis=1)).mean(),
        "wql": 2 * np.maximum(levels * errors, (levels - 1) * errors).mean() / np.abs(examples[cut:, -1]).mean(),
        "smoothness": measures.smoothness(predicted).mean(),
    }
