"""Arguments for the method's functions."""

import network
import numpy as np
import optimisers
import pdes


def _drawn(seed):
    rng = np.random.default_rng(seed)
    pde, width = str(rng.choice(list(pdes.COEFFICIENTS))), int(rng.integers(2, 5))
    grid, coefficient = [int(rng.integers(8, 13)), int(rng.integers(5, 8))], int(rng.integers(1, 4))
    weights = network.initialise(width, seed)
    basis = np.linalg.qr(rng.normal(size=(9, 9)))[0]
    values = np.sort(rng.uniform(0.3, 3, 9))[::-1] ** 3
    steps = rng.normal(size=(4, 9))
    return rng, {
        "pde": pde,
        "width": width,
        "grid": grid,
        "coefficient": coefficient if rng.random() < 0.4 else None,
        "seed": int(rng.integers(10**6)),
        "count": int(rng.integers(3, 7)),
        "points": rng.random((6, 2)),
        "weights": weights + rng.normal(0, 0.2, len(weights)),
        "vector": rng.normal(size=len(weights)),
        "problem": pdes.sample(pde, grid, 15, seed) | {"pde": pde, "coefficient": coefficient, "width": width},
        "part": str(rng.choice(["total", *pdes.PARTS])),
        "rate": rng.uniform(0.005, 0.03),
        "iterations": int(rng.integers(4, 9)),
        "memory": int(rng.integers(2, 5)),
        "matrix": basis * values @ basis.T,
        "steps": steps,
        "changes": steps @ (basis * values @ basis.T) * rng.uniform(0.8, 1.2, (4, 1)) + 0.1 * rng.normal(size=(4, 9)),
        "damping": rng.uniform(0.5, 2),
    }


def _some(seed, names):
    rng, drawn = _drawn(seed)
    return rng, {name: drawn[name] for name in names.split()}


def predict(seed):
    return _some(seed, "weights width points")[1]


def solution(seed):
    return _some(seed, "pde coefficient points")[1]


def sample(seed):
    return _some(seed, "pde grid count seed")[1]


def relative_error(seed):
    return _some(seed, "weights width pde coefficient grid")[1]


def evaluate(seed):
    drawn = _some(seed, "problem weights part")[1]
    drawn["problem"]["coefficient"] = _drawn(seed)[1]["coefficient"]
    return drawn


def hessian_product(seed):
    return _some(seed, "problem weights part vector")[1]


def train_adam(seed):
    return _some(seed, "problem weights rate iterations")[1]


def train_lbfgs(seed):
    return _some(seed, "problem weights memory iterations")[1]


def _trained(seed):
    rng, drawn = _some(seed, "problem weights damping")
    return rng, drawn | {"weights": optimisers.train_lbfgs(drawn["problem"], drawn["weights"], 5, 5)["weights"]}


def gdnd(seed):
    rng, drawn = _trained(seed)
    rates = {"descent_rate": rng.uniform(0.005, 0.02), "newton_rate": rng.uniform(0.4, 0.9)}
    return drawn | rates | {"descent_iterations": int(rng.integers(2, 5)), "newton_iterations": 2}


def nys_newton(seed):
    rng, drawn = _trained(seed)
    sizes = {"iterations": 3, "sketch": int(rng.integers(3, 6)), "frequency": 2, "cg_iterations": 2}
    return drawn | sizes | {"damping": drawn["damping"] / 5, "seed": int(rng.integers(10**6))}


def armijo(seed):
    rng, drawn = _some(seed, "problem weights")
    direction = pdes.evaluate(**drawn)[1] * rng.choice([-1, -1, -1, 1]) * rng.uniform(0.5, 3, len(drawn["weights"]))
    return drawn | {"direction": direction, "size": rng.uniform(1, 4), "alpha": rng.uniform(0.1, 0.6), "beta": rng.uniform(0.55, 0.75)}


def nystrom(seed):
    rng, drawn = _some(seed, "matrix")
    return {"matrix": drawn["matrix"] - rng.choice([0, 7]) * np.eye(9), "test": rng.normal(size=(9, 4))}


def pcg(seed):
    rng, drawn = _some(seed, "matrix damping")
    values, vectors = np.linalg.eigh(drawn["matrix"] + np.diag(rng.uniform(0, 3, 9)))
    stop = {"tolerance": rng.choice([1e-9, 1.5]), "iterations": int(rng.integers(2, 5))}
    return drawn | stop | {"target": rng.normal(size=9), "start": rng.normal(size=9), "vectors": vectors[:, :-4:-1], "values": values[:-4:-1]}


def unroll(seed):
    return _some(seed, "steps changes")[1]


def product(seed):
    rng, drawn = _some(seed, "matrix")
    return drawn | {name: rng.normal(size=(3, 9)) for name in "yvs"} | {"gamma": rng.uniform(0.2, 3), "vector": rng.normal(size=12)}


def quadrature(seed):
    rng, drawn = _some(seed, "matrix count")
    return drawn | {"probe": rng.normal(size=9)}
