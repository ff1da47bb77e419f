import numpy as np


def chain(start, uniform, cells, target):
    d, a = target["d"], np.diag(target["A"])
    angles = (np.arange(cells) + 0.5) * np.pi / cells
    cos, sin = np.cos(angles), np.sin(angles)
    own = np.outer(d, cos) + np.outer(a, cos**2) + (len(d) - 2) * np.log(sin)
    powers = np.array([sin, sin**2])
    q, states = start, []
    for sweep in uniform:
        for i, axis in enumerate(np.eye(len(d))):
            rest = q * (1 - axis)
            rest = rest / np.linalg.norm(rest, axis=-1, keepdims=True)
            logs = own[i] + np.stack([rest @ d, rest**2 @ a], axis=-1) @ powers
            # The floor only keeps exp away from slow subnormal numbers.
            total = np.exp(np.maximum(logs - logs.max(-1, keepdims=True), -100)).cumsum(-1)
            cell = (total < sweep[..., i, None] * total[..., -1:]).sum(-1, keepdims=True)
            q = cos[cell] * axis + sin[cell] * rest
        states.append(q)
    return np.array(states)
