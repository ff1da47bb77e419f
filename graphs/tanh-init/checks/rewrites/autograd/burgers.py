"""The PINN, with PyTorch's derivatives."""

import torch

import network
import training


def final_loss(known, collocation, sizes, method, start, rate, steps):
    known, collocation = torch.tensor(known).float(), torch.tensor(collocation).float()

    def loss_of(layers):
        tensors = [torch.from_numpy(layer).requires_grad_() for layer in layers]

        def solution(rows):
            for layer in tensors[:-1]:
                rows = torch.tanh(torch.addmm(layer[-1], rows, layer[:-1]))
            return rows @ tensors[-1][:-1] + tensors[-1][-1]

        return network.loss(solution, solution(known), known, collocation), tensors

    def backward(layers, slopes, _):
        loss, tensors = loss_of(layers)
        for slope, gradient in zip(slopes, torch.autograd.grad(loss, tensors)):
            slope[:] = gradient.numpy()

    return loss_of(training.train(sizes, method, start, rate, range(steps), backward))[0].item()
