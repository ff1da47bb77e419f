"""A backbone under each of the paper's normalisations."""

import numpy as np

import baselines
import layers


def flat(windows):
    return windows.reshape(-1, windows.shape[-1])


class Forecaster:
    def __init__(self, method, backbone, start, lookback, horizon, split):
        """`split` takes windows apart, as Equations 1 and 2 do."""
        self.method, self.horizon, self.split = method, horizon, split
        kind = layers.DLinear if backbone == "dlinear" else layers.Perceptron
        self.backbone = None if method == "w-o-backbone" else kind(start, lookback, horizon)
        self.predictor = (
            layers.Predictor(start, lookback, horizon) if method in ("fan", "fixed", "w-o-backbone") else None
        )

    def __call__(self, windows):
        rows, self.scale, self.added = flat(windows), 1, 0
        if self.method == "revin":
            parts = baselines.revin(rows)
            rows, self.scale, self.added = parts["normalized"], parts["scale"], parts["mean"]
        elif self.method != "none":
            parts = self.split(windows)
            if self.predictor:
                self.added = self.predictor(flat(parts["non"]), rows)
            elif self.method == "w-o-predict":
                self.added = flat(parts["non"])[:, np.arange(self.horizon) % rows.shape[1]]
            rows = flat(parts["res"])
        return self.backbone(rows) * self.scale + self.added if self.backbone else self.added

    def learn(self, windows, targets, *clock):
        gradient = (self(windows) - flat(targets)) * (2 / targets.size)
        if self.backbone:
            self.backbone.learn(gradient * self.scale, *clock)
        if self.predictor:
            prior = (self.added - flat(self.split(targets)["non"])) * (2 / targets.size)
            self.predictor.learn(gradient + prior, *clock)
