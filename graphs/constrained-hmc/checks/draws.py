import dynamics
import experiments
import numpy as np
import riemann
import samplers
from diagnostics import autocorrelation


def symmetric(rng, *shape):
    matrix = rng.normal(size=shape)
    return (matrix + matrix.mT) / 2


def definite(rng, n):
    root = rng.normal(size=(n, n))
    return root @ root.T / n + np.eye(n) * rng.uniform(0.7, 1.5)


def system(seed):
    """A point of a gently curved manifold, a mass matrix and a target."""
    rng = np.random.default_rng(seed)
    n, m = int(rng.integers(4, 7)), int(rng.integers(1, 3))
    q = rng.normal(size=n) * 0.7
    manifold = {"Q": symmetric(rng, m, n, n) * 0.15, "B": 2 * np.linalg.qr(rng.normal(size=(n, m)))[0].T, "b": np.zeros(m)}
    manifold["b"] = dynamics.constraints(q, manifold)["value"]
    target = {"d": rng.normal(size=n), "A": -definite(rng, n)}
    return rng, {"q": q, "mass": definite(rng, n), "target": target, "manifold": manifold}


def pick(args, *names):
    return {name: args[name] for name in names}


def regular(q, manifold):
    there = dynamics.constraints(q, manifold)
    return np.abs(there["value"]).max() < 1e-11 and np.linalg.svd(there["jacobian"])[1].min() > 1


def energy(seed):
    return pick(system(seed)[1], "q", "target")


def gaussian(seed):
    rng = np.random.default_rng(seed)
    return {"mean": rng.normal(size=4), "covariance": definite(rng, 4)}


def constraints(seed):
    rng, args = system(seed)
    return {"q": rng.normal(size=len(args["q"])), "manifold": args["manifold"]}


def hamiltonian(seed):
    rng, args = system(seed)
    return {"p": rng.normal(size=len(args["q"])), **pick(args, "q", "mass", "target")}


def momentum(seed):
    rng, args = system(seed)
    return {"normal": rng.normal(size=len(args["q"])), **pick(args, "q", "mass", "manifold")}


def rattle(seed):
    rng, args = system(seed)
    p = dynamics.momentum(args["q"], rng.normal(size=len(args["q"])), args["mass"], args["manifold"])
    args |= {"p": p, "h": float(rng.uniform(0.1, 0.35))}
    return args if regular(dynamics.rattle(**args)["q"], args["manifold"]) else None


def derivatives(seed):
    return hamiltonian(seed) | {"bend": float(np.random.default_rng([seed, 1]).uniform(0.3, 2))}


def riemann_rattle(seed):
    rng, args = system(seed)
    q, bend = args["q"], float(rng.uniform(0.3, 1.2))
    p = dynamics.momentum(q, rng.normal(size=len(q)), args["mass"] + bend * np.outer(q, q), args["manifold"])
    args |= {"p": p, "h": float(rng.uniform(0.08, 0.2)), "bend": bend}
    return args if regular(riemann.rattle(**args)["q"], args["manifold"]) else None


def transition(seed):
    rng, args = system(seed)
    n = len(args["q"])
    args |= {
        "normal": rng.normal(size=n),
        "uniform": float(rng.uniform(0.3, 1)),
        "h": float(rng.uniform(0.1, 0.25)),
        "steps": int(rng.integers(2, 5)),
        "guide": {"d": rng.normal(size=n), "A": -definite(rng, n) / 4},
    }
    end = samplers.transition(**args | {"uniform": 1e-300})
    clear = abs(end["log_ratio"] - np.log(args["uniform"])) > 1e-3
    return args if clear and regular(end["q"], args["manifold"]) else None


def chain(seed, sampler, **more):
    """Twelve transitions, of which some are rejected and no proposal leaves the regular part of the manifold."""
    rng, args = system(seed)
    start = args.pop("q")
    args["target"] = {name: 4 * value for name, value in args["target"].items()}
    args |= {"start": start, "normal": rng.normal(size=(12, len(start))), "h": float(rng.uniform(0.2, 0.3)), **more}
    args["uniform"] = rng.uniform(size=12) ** 0.15
    states = np.vstack([start, sampler(**args)])
    guide = args["target"] if more else {name: 0 * value for name, value in args["target"].items()}
    for q, z in zip(states, args["normal"]):
        state = {"p": dynamics.momentum(q, z, args["mass"], args["manifold"]), "q": q}
        for _ in range(more.get("steps", 1)):
            state = dynamics.rattle(h=args["h"], target=guide, **state, **pick(args, "mass", "manifold"))
            if not regular(state["q"], args["manifold"]):
                return None
    moves = np.diff(states, axis=0).any(1).sum()
    return args if 3 <= moves < 12 else None


def chmc(seed):
    return chain(seed, samplers.chmc, steps=1 + seed % 3)


def metropolis(seed):
    return chain(seed, samplers.metropolis)


def gibbs(seed):
    rng = np.random.default_rng(seed)
    n = int(rng.integers(3, 7))
    start = rng.normal(size=n)
    return {
        "start": start / np.linalg.norm(start),
        "uniform": rng.random((6, n)),
        "cells": 2 * int(rng.integers(20, 100)),
        "target": {"d": rng.normal(size=n) * 4, "A": np.diag(rng.normal(size=n) * 8)},
    }


def series(seed):
    rng = np.random.default_rng(seed)
    values = rng.normal(size=2 * int(rng.integers(20, 60)))
    memory = rng.uniform(0.3, 0.9)
    for t in range(1, len(values)):
        values[t] += memory * values[t - 1]
    return {"series": values + rng.uniform(-5, 5)} if autocorrelation(values)[1] > 0.1 else None


def rating_energy(seed):
    rng = np.random.default_rng(seed)
    rank, users, items = int(rng.integers(2, 4)), 4, 5
    known = rng.choice(users * items, 11, replace=False)
    return {
        "U": rng.normal(size=(rank, users)) * 0.6,
        "V": rng.normal(size=(rank, items)) * 0.6,
        "s": rng.uniform(0.5, 3, rank),
        "pairs": np.column_stack(np.divmod(known, items)),
        "values": rng.random(11),
        "sigma": float(rng.uniform(0.3, 0.8)),
        "logistic": bool(rng.random() < 0.6),
    }


def rating_errors(seed):
    rng = np.random.default_rng(seed)
    return {
        "predictions": rng.uniform(1.5, 4.5, 15) + rng.uniform(-0.5, 0.5, (4, 15)),
        "values": rng.integers(1, 6, 15).astype(float),
        "normaliser": float(rng.uniform(1.4, 2)),
    }


def skeleton(seed):
    rng = np.random.default_rng(seed)
    joints = int(rng.integers(3, 6))
    limbs = np.array([rng.permutation([rng.integers(j), j]) for j in range(1, joints)])
    return {"joints": joints, "limbs": limbs, "lengths": rng.uniform(0.2, 2, joints - 1)}


def pose_energy(seed):
    rng = np.random.default_rng(seed)
    joints = int(rng.integers(2, 5))
    centre = (rng.normal(size=(joints, 3)) + [0, 0, 8]).ravel()
    training = centre + 0.4 * rng.normal(size=(30, 3 * joints))
    return {
        "q": centre + 0.4 * rng.normal(size=3 * joints),
        "observed": rng.normal(size=(joints, 2)),
        "camera": np.diag([5.0, 6.0, 1.0]) + rng.uniform(-0.1, 0.1, (3, 3)),
        "sigma": float(rng.uniform(0.3, 0.8)),
        "training": training,
    }


def sphere(seed):
    """A milder target than the paper's, on which rounding errors do not grow in so short a chain."""
    rng = np.random.default_rng(seed)
    n, top = int(rng.integers(4, 7)), rng.uniform(200, 500)
    start = np.append(rng.normal(size=n - 1) * 0.04, 1)
    return {
        "d": (rng.normal(size=n) * 15).tolist(),
        "a": np.append(top * rng.uniform(-1, 0.4, n - 1), top).tolist(),
        "start": (start / np.linalg.norm(start)).tolist(),
        "mass": float(top * rng.uniform(3.5, 5)),
        "h": float(rng.uniform(0.6, 0.9)),
        "h_metropolis": float(rng.uniform(0.4, 0.7)),
        "cells": 2 * int(rng.integers(80, 120)),
        "runs": 2,
        "length": 40,
        "random": experiments.noise([seed, 1], 40, 2, n),
    }


def plane(seed):
    rng = np.random.default_rng(seed)
    n, m = int(rng.integers(4, 7)), int(rng.integers(1, 3))
    rows, mean = rng.normal(size=(m, n)), rng.normal(size=n)
    away = rng.normal(size=n) * 6
    return {
        "mean": mean.tolist(),
        "variances": (10 ** rng.uniform(-1.3, 0.3, n)).tolist(),
        "rows": rows.tolist(),
        "start": (mean + away - np.linalg.pinv(rows) @ rows @ away).tolist(),
        "h": float(rng.uniform(0.1, 0.25)),
        "steps": int(rng.integers(3, 6)),
        "runs": 2,
        "length": 30,
        "random": {name: value for name, value in experiments.noise([seed, 1], 30, 2, n).items() if name != "sweeps"},
    }
