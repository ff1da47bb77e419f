"""Training in PyTorch, in single precision, with its own gradients and its own Adam."""

import numpy as np
import torch
from torch import nn


def predict(inputs, labels, test, bins, frequencies, gamma, steps, batch, rate, start):
    count = frequencies + 1
    last = nn.Linear(32, 2 * count if frequencies else bins)
    body = nn.Sequential(nn.Linear(inputs.shape[1], 64), nn.ReLU(), nn.Linear(64, 32), nn.ReLU(), last)
    for layer in body[::2]:
        o, i = layer.weight.shape
        drawn = torch.tensor(np.random.default_rng([start, o, i]).uniform(-1, 1, (o, i + 1)) / np.sqrt(i)).float()
        drawn /= 1000 if frequencies and layer is last else 1
        layer.weight.data, layer.bias.data = drawn[:, :-1].contiguous(), drawn[:, -1].contiguous()
    orders = torch.arange(1, count)
    waves = torch.exp(1j * torch.pi * torch.outer(orders, torch.linspace(1 / bins - 1, 1 - 1 / bins, bins)))

    def run(rows):
        raw = body(torch.tensor(rows).float())
        if not frequencies:
            return raw.softmax(-1), 0
        a = torch.complex(raw[:, 0::2], raw[:, 1::2])
        c = (nn.functional.pad(a.conj(), (0, frequencies)).unfold(1, count, 1) * a[:, None]).sum(-1)
        values = (0.5 + (c[:, 1:] @ waves).real / c[:, :1].real).clamp(min=0)
        penalty = gamma * 2 * torch.pi**2 / bins * ((orders * c[:, 1:].abs()) ** 2).sum(-1).mean()
        return values / values.sum(-1, keepdim=True), penalty

    adam = torch.optim.Adam(body.parameters(), lr=rate, fused=True)
    for chosen in np.random.default_rng([start, 1]).integers(len(inputs), size=(steps, batch)):
        predicted, penalty = run(inputs[chosen])
        adam.zero_grad()
        (penalty - torch.log(predicted[range(batch), labels[chosen]] + (1e-5 if frequencies else 0)).mean()).backward()
        adam.step()
    return run(test)[0].detach().double().numpy()
