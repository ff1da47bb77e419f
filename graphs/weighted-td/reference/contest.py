import numpy as np
from causal import weights
from emphatic import chains as markov
from emphatic import learning


def random_chain(uniform, mismatch):
    raw = uniform[:2] ** 3 + 0.02
    target, other = raw / raw.sum(axis=2, keepdims=True)
    behaviour = (1 - mismatch) * target + mismatch * other
    return {"transitions": target, "behaviour": behaviour, "rewards": 2 * uniform[2, 0] - 1, "features": uniform[3, :, :2]}


def trajectories(transitions, behaviour, uniform):
    cuts, states = np.cumsum(behaviour, axis=1)[:, :-1], [np.zeros(uniform.shape[1], int)]
    for numbers in uniform:
        states.append((numbers[:, None] >= cuts[states[-1]]).sum(axis=1))
    states = np.array(states)
    return {"states": states, "ratios": (transitions / behaviour)[states[:-1], states[1:]]}


def weighted(biased, consistent):
    bias = biased.mean(axis=0) - consistent.mean(axis=0)
    matrix = weights.optimal(np.cov(biased.T) / len(biased), np.cov(consistent.T) / len(consistent), bias)
    return biased.mean(axis=0) - matrix @ bias


def contest(chains, states, mismatch, discount, steps, runs, decay, step_size, seed):
    rng, errors = np.random.default_rng(seed), []
    for _ in range(chains):
        chain = random_chain(rng.random((4, states, states)), mismatch)
        walks = trajectories(chain["transitions"], chain.pop("behaviour"), rng.random((steps, 2 * runs)))
        arrays = chain["features"][walks["states"]], chain["rewards"][walks["states"][:-1]], walks["ratios"]
        biased = learning.one_step("etd", 0, *(each[:, :runs] for each in arrays), discount, step_size)[-1]
        consistent = learning.one_step("lc-etd1", decay, *(each[:, runs:] for each in arrays), discount, step_size)[-1]
        means = np.array([biased.mean(axis=0), consistent.mean(axis=0)])
        estimates = np.array([*means, means.mean(axis=0), weighted(biased, consistent)])
        errors.append(markov.rmsve(estimates, discount=discount, **chain))
    return dict(zip(("off_policy", "consistent", "pooled", "weighted"), np.mean(errors, axis=0), strict=True))
