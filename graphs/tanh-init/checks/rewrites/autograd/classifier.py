"""The classifiers, with PyTorch's gradients and normalisations."""

import torch
from torch.nn import functional

import training


def _logits(layers, rows, method):
    rows = torch.tensor(rows).float()
    for number, layer in enumerate(layers[:-1], 1):
        rows = torch.tanh(rows @ layer[:-1] + layer[-1])
        if number % 5 == 0 and method == "xavier-plus-bn":
            rows = functional.batch_norm(rows, None, None, training=True, eps=1e-3)
        if number % 5 == 0 and method == "xavier-plus-ln":
            rows = functional.layer_norm(rows, rows.shape[1:], eps=1e-3)
    return rows @ layers[-1][:-1] + layers[-1][-1]


def log_probabilities(batches, validation, sizes, method, start, rate):
    def backward(layers, slopes, batch):
        tensors = [torch.from_numpy(layer).requires_grad_() for layer in layers]
        functional.cross_entropy(_logits(tensors, batch[0], method), torch.tensor(batch[1])).backward()
        for slope, tensor in zip(slopes, tensors):
            slope[:] = tensor.grad.numpy()

    layers = training.train(sizes, method, start, rate, batches, backward)
    return _logits([torch.from_numpy(layer) for layer in layers], validation, method).log_softmax(1).numpy()
