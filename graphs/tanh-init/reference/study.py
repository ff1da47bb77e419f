"""The experiments."""

import numpy as np

import burgers
import classifier
import images
import initialization
import training


def _last_layer(initial, widths, depth, samples, start):
    rows = np.random.default_rng([start, 0]).uniform(-1, 1, (samples, widths[0])).astype(training.FLOAT)
    for layer in range(1, depth + 1):
        weights = initial(training.normal(start, layer, widths[layer % len(widths)], rows.shape[1]))
        rows = np.tanh(rows @ weights.T.astype(training.FLOAT))
    return rows


def propagate(width, **network):
    starts = {"xavier": initialization.xavier, "proposed": initialization.proposed}
    return {name: float(np.ptp(_last_layer(initial, [width], **network))) for name, initial in starts.items()}


def sweep(alphas, **network):
    found = (_last_layer(lambda normal, a=alpha: initialization.perturbed(normal, a), **network) for alpha in alphas)
    return {"range": [float(np.ptp(rows)) for rows in found]}


def classify(dataset, data, count, classes, method, networks, epochs, batch, rate, start):
    data = data or images.load(count)
    inputs, labels = data["inputs"], data["labels"]
    cut, accuracy, loss = len(labels) * 85 // 100, [], []
    for each in networks:
        used = each["samples"] or cut
        batches = [(inputs[:used][at : at + batch], labels[:used][at : at + batch]) for at in range(0, used, batch)]
        sizes = [inputs.shape[1], *[each["width"]] * each["depth"], classes]
        logs = classifier.log_probabilities(batches * epochs, inputs[cut:], sizes, method, start, rate)
        accuracy.append(100 * float((logs.argmax(axis=1) == labels[cut:]).mean()))
        loss.append(-float(logs[np.arange(len(logs)), labels[cut:]].mean()))
    return {"accuracy": accuracy, "loss": loss}


def solve_burgers(known, collocation, width, depths, **schedule):
    return {"loss": [burgers.final_loss(known, collocation, [2, *[width] * depth, 1], **schedule) for depth in depths]}
