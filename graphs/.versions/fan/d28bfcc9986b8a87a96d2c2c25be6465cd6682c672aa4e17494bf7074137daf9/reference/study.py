"""The experiments."""

import numpy as np

import forecasters
import frequencies
import layers
import properties
from series import cut, load, origins, standardize


def describe(dataset, series, lookback):
    raw = load(dataset) if series is None else series
    windows = cut(standardize(raw), origins(len(raw), lookback, lookback)["train"] - lookback, lookback)
    return {
        "trend": properties.trend_variation(raw),
        "seasonality": properties.seasonal_variation(windows),
        "k": properties.choose_k(windows),
    }


def forecast(dataset, series, horizons, **setting):
    scaled = standardize(load(dataset) if series is None else series).astype(layers.FLOAT)
    errors = [_errors(scaled, horizon, **setting) for horizon in horizons]
    mse = [float(np.square(each).mean()) for each in errors]
    return {"mae": [float(np.abs(each).mean()) for each in errors], "mse": mse, "mean_mse": np.mean(mse)}


def _errors(scaled, horizon, method, backbone, k, lookback, steps, batch, rate, stride, start):
    parts = origins(len(scaled), lookback, horizon)

    def pairs(firsts):
        return cut(scaled, firsts - lookback, lookback), cut(scaled, firsts, horizon)

    if method == "fixed":
        kept = {each.shape[-1]: frequencies.global_frequencies(each, k) for each in pairs(parts["train"][::stride])}

    def split(windows):
        if method == "fixed":
            return frequencies.normalize_fixed(windows, kept[windows.shape[-1]])
        return frequencies.normalize(windows, k)

    model = forecasters.Forecaster(method, backbone, start, lookback, horizon, split)
    for step, chosen in enumerate(np.random.default_rng(start).integers(len(parts["train"]), size=(steps, batch)), 1):
        model.learn(*pairs(parts["train"][chosen]), rate, step)
    windows, targets = pairs(parts["test"][::stride])
    return model(windows) - forecasters.flat(targets)
