"""The PINN of Section 4.2 in PyTorch. The experiments train the same one in NumPy, which starts faster."""

import torch
from torch import nn


def build(width, depth):
    layers = [nn.Linear(2, width), nn.Tanh()]
    for _ in range(depth - 1):
        layers += [nn.Linear(width, width), nn.Tanh()]
    return nn.Sequential(*layers, nn.Linear(width, 1))


def loss(network, outputs, known, collocation):
    points = collocation.clone().requires_grad_()
    u = network(points)[:, 0]
    u_x, u_t = torch.autograd.grad(u.sum(), points, create_graph=True)[0].T
    u_xx = torch.autograd.grad(u_x.sum(), points, create_graph=True)[0][:, 0]
    # The initial condition's formula is also right on both boundaries.
    misses = outputs[:, 0] + torch.sin(torch.pi * known[:, 0])
    return misses.square().mean() + (u_t + u * u_x - 0.01 * u_xx).square().mean()
