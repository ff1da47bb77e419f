"""The paper's networks in PyTorch. The experiments train the same ones in NumPy, which starts faster."""

import torch
from torch import nn


def _non_stationary(windows, k):
    spectrum = torch.fft.rfft(windows)
    return torch.fft.irfft(spectrum * (spectrum.abs().argsort(descending=True).argsort() < k))


class Predictor(nn.Module):
    def __init__(self, lookback, horizon):
        super().__init__()
        self.first = nn.Linear(lookback, 64)
        self.second = nn.Linear(64 + lookback, 128)
        self.third = nn.Linear(128, horizon)

    def forward(self, non, windows):
        return self.third(self.second(torch.cat([self.first(non).relu(), windows], dim=-1)).relu())


class FAN(nn.Module):
    def __init__(self, lookback, horizon, k):
        super().__init__()
        self.k = k
        self.predictor = Predictor(lookback, horizon)
        self.backbone = nn.Linear(lookback, horizon)

    def forward(self, windows):
        non = _non_stationary(windows, self.k)
        predicted = self.predictor(non, windows)
        return torch.stack([self.backbone(windows - non) + predicted, predicted])


def loss(network, outputs, targets):
    forecast, predicted = outputs
    return (forecast - targets).square().mean() + (predicted - _non_stationary(targets, network.k)).square().mean()
