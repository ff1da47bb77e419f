"""Stand-ins for the data sets that the graph does not declare, points for the PINN, and the variants' settings."""

import numpy as np

# Features, classes, and the noise around each class's pattern.
STAND_INS = {"mnist": (36, 10, 0.25), "cifar-10": (48, 10, 0.5), "cifar-100": (48, 100, 0.2)}


def _patterns(rng, count, features, classes, noise):
    labels = rng.integers(classes, size=count)
    inputs = rng.uniform(-0.3, 0.9, (classes, features))[labels] + noise * rng.normal(size=(count, features))
    return {"data": {"inputs": np.clip(inputs, 0, 1), "labels": labels}, "classes": classes}


def stated(seed, dataset, count):
    """The same in every run. Fashion-MNIST is the solver's to read."""
    if dataset not in STAND_INS:
        return {"data": None, "classes": 10}
    return _patterns(np.random.default_rng(list(STAND_INS).index(dataset)), count, *STAND_INS[dataset])


def _start(rng):
    return {"start": int(rng.integers(2, 10**6))}


def fresh(seed, networks):
    """Small networks, narrower and wider than their inputs."""
    rng = np.random.default_rng(seed)
    small = [
        {
            "width": int(rng.integers(6, 24)),
            "depth": int(rng.integers(5, 8)),
            "samples": each["samples"] and int(rng.integers(20, 60)),
        }
        for each in networks
    ]
    schedule = {
        "epochs": 10 if small[0]["samples"] else 2,
        "batch": int(rng.integers(64, 100)),
        "rate": float(rng.uniform(0.004, 0.01)),
    }
    return (
        _patterns(rng, 700, int(rng.integers(8, 16)), int(rng.integers(3, 8)), 0.2)
        | schedule
        | _start(rng)
        | {"networks": small}
    )


def _points(rng, each, inside):
    known = rng.uniform([-1, 0], 1, (3, each, 2))
    known[0, :, 1], known[1, :, 0], known[2, :, 0] = 0, -1, 1
    return {"known": known.reshape(-1, 2), "collocation": rng.uniform([-1, 0], 1, (inside, 2))}


def points(seed):
    return _points(np.random.default_rng(0), 8, 40)


def fresh_points(seed, depths):
    rng = np.random.default_rng(seed)
    sizes = {"width": int(rng.integers(4, 12)), "depths": [int(each) for each in rng.integers(1, 6, len(depths))]}
    return _points(rng, 5, 15) | sizes | _start(rng) | {"steps": 10, "rate": float(rng.uniform(0.005, 0.015))}


def _shallower(rng):
    return _start(rng) | {"depth": int(rng.integers(30, 120)), "samples": int(rng.integers(20, 60))}


def fresh_width(seed):
    rng = np.random.default_rng(seed)
    return _shallower(rng) | {"width": int(rng.integers(12, 40))}


def fresh_alphas(seed, alphas, widths):
    rng = np.random.default_rng(seed)
    drawn = {
        "alphas": rng.uniform(0.03, 0.4, len(alphas)).tolist(),
        "widths": rng.integers(8, 30, len(widths)).tolist(),
    }
    return _shallower(rng) | drawn
