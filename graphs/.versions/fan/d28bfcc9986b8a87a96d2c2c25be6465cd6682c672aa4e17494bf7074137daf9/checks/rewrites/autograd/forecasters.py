"""The forecasters in PyTorch, with its own gradients and its own Adam."""

import numpy as np
import torch
from torch import nn

import baselines
import network


def flat(windows):
    return windows.reshape(-1, windows.shape[-1])


def tensor(windows):
    return torch.tensor(flat(windows))


class Forecaster(nn.Module):
    def __init__(self, method, backbone, start, lookback, horizon, split):
        super().__init__()
        self.method, self.kind, self.horizon, self.split = method, backbone, horizon, split
        if method != "w-o-backbone" and backbone == "dlinear":
            self.trend, self.rest = nn.Linear(lookback, horizon), nn.Linear(lookback, horizon)
        elif method != "w-o-backbone":
            self.perceptron = nn.Sequential(nn.Linear(lookback, 32), nn.ReLU(), nn.Linear(32, horizon))
        self.predictor = network.Predictor(lookback, horizon) if method in ("fan", "fixed", "w-o-backbone") else None
        for layer in self.modules():
            if isinstance(layer, nn.Linear):
                drawn = np.random.default_rng([start, *layer.weight.shape]).uniform(-1, 1, layer.weight.shape)
                layer.weight.data = torch.tensor(drawn / layer.in_features**0.5).float()
                layer.bias.data.zero_()
        self.adam = torch.optim.Adam(self.parameters(), fused=True)

    def backbone(self, windows):
        if self.kind != "dlinear":
            return self.perceptron(tensor(windows))
        trend = baselines.moving_average(windows)
        return self.trend(tensor(trend)) + self.rest(tensor(windows - trend))

    def both(self, windows):
        if self.method == "none":
            return self.backbone(windows), None
        if self.method == "revin":
            parts = baselines.revin(windows)
            return self.backbone(parts["normalized"]) * tensor(parts["scale"]) + tensor(parts["mean"]), None
        parts = self.split(windows)
        rest = 0 if self.method == "w-o-backbone" else self.backbone(parts["res"])
        if self.method == "pure-backbone":
            return rest, None
        if self.method == "w-o-predict":
            return rest + tensor(parts["non"]).repeat(1, self.horizon // windows.shape[-1] + 1)[:, : self.horizon], None
        predicted = self.predictor(tensor(parts["non"]), tensor(windows))
        return rest + predicted, predicted

    def forward(self, windows):
        return self.both(windows)[0].detach().numpy()

    def learn(self, windows, targets, rate, step):
        forecast, predicted = self.both(windows)
        loss = nn.functional.mse_loss(forecast, tensor(targets))
        if predicted is not None:
            loss = loss + nn.functional.mse_loss(predicted, tensor(self.split(targets)["non"]))
        self.adam.param_groups[0]["lr"] = rate
        self.adam.zero_grad()
        loss.backward()
        self.adam.step()
