"""The Fourier head in PyTorch. The experiments train the same one in NumPy, which starts faster."""

import torch
from torch import nn


class FourierHead(nn.Module):
    def __init__(self, inputs, bins, frequencies, gamma):
        super().__init__()
        self.bins, self.gamma, self.orders = bins, gamma, torch.arange(frequencies + 1)
        self.linear = nn.Linear(inputs, 2 * len(self.orders))

    def coefficients(self, x):
        a = torch.view_as_complex(self.linear(x).unflatten(-1, (-1, 2)))
        count = len(self.orders)
        return torch.stack([(a[:, : count - k] * a[:, k:].conj()).sum(-1) for k in range(count)], dim=-1)

    def forward(self, x):
        c = self.coefficients(x)
        centres = (1 - self.bins + 2 * torch.arange(self.bins, dtype=x.dtype)) / self.bins
        waves = torch.exp(1j * torch.pi * torch.outer(self.orders[1:], centres))
        values = 0.5 + (c[:, 1:] @ waves).real / c[:, :1].real
        return values / values.sum(-1, keepdim=True)


def loss(network, outputs, x, labels):
    squares = (network.coefficients(x).abs() * network.orders).square().sum(-1)
    penalties = network.gamma * 2 * torch.pi**2 / network.bins * squares
    return (penalties - torch.log(outputs[torch.arange(len(labels)), labels] + 1e-5)).mean()
