import numpy as np

from dynamics import hamiltonian, momentum, rattle


def transition(q, normal, uniform, h, steps, mass, target, guide, manifold):
    p = momentum(q, normal, mass, manifold)
    state = {"p": p, "q": q}
    for _ in range(steps):
        state = rattle(state["p"], state["q"], h, mass, guide, manifold)
    gain = hamiltonian(p, q, mass, target) - hamiltonian(state["p"], state["q"], mass, target)
    accepted = np.log(uniform) <= gain
    return {"q": np.where(accepted[..., None], state["q"], q), "log_ratio": gain}


def walk(start, normal, uniform, *settings):
    q, states = start, []
    for z, u in zip(normal, uniform):
        q = transition(q, z, u, *settings)["q"]
        states.append(q)
    return np.array(states)


def chmc(start, normal, uniform, h, steps, mass, target, manifold):
    return walk(start, normal, uniform, h, steps, mass, target, target, manifold)


def metropolis(start, normal, uniform, h, mass, target, manifold):
    flat = {name: np.zeros_like(value) for name, value in target.items()}
    return walk(start, normal, uniform, h, 1, mass, target, flat, manifold)
