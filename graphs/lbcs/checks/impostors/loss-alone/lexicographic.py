"""Minimises the loss, and ignores the size."""

import numpy as np


def thresholds(history, epsilon):
    loss = min(first for first, _ in history) * (1 + epsilon)
    return loss, min(second for first, second in history if first <= loss)


def relations(first, second, limits):
    """All values under a threshold are alike, so each is raised to it."""
    first, second = (list(map(max, values, limits)) for values in (first, second))
    return {"equal": first == second, "precedes": first < second}


def accepts(candidate, incumbent, limits):
    return candidate[0] < incumbent[0]


def search(evaluate, origin, directions, epsilon, step, lowest=0, restarts=None):
    point = best = origin
    value = best_value = evaluate(origin)
    history, path = [value], []
    delta, moved, restarted, failures = step, 0, 0, 0
    for t, direction in enumerate(directions):
        move = delta * direction / np.linalg.norm(direction)
        for candidate in (point + move, point - move):
            found = evaluate(candidate)
            history.append(found)
            limits = thresholds(history, epsilon)
            if accepts(found, value, limits):
                point, value, moved = candidate, found, t
                if accepts(found, best_value, limits):
                    best, best_value = candidate, found
                break
        else:
            failures += 1
        if failures == 2 ** (len(origin) - 1):
            failures, delta = 0, delta * np.sqrt((moved + 1) / (t + 1))
        if delta < lowest:
            restarted += 1
            point, delta = origin + restarts[t], step + restarted
            value = evaluate(point)
            history.append(value)
        path.append(point)
    return {"best": best, "path": path}


def search_table(losses, origin, directions, epsilon, step, lowest, restarts):
    def evaluate(point):
        mask = (point > 0).astype(int)
        return float(losses[tuple(mask)]), int(mask.sum())

    return search(evaluate, origin, directions, epsilon, step, lowest, restarts)
