"""Stops after one iteration."""

import numpy as np

import mmdp


def randomised(policy, rewards):
    return np.eye(rewards.shape[2])[policy]


def optimize_policy(transitions, rewards, discount, weights):
    policy, later = [], np.zeros(rewards.shape[:2])
    for time in reversed(range(len(weights))):
        values = mmdp.backup(transitions, rewards, discount, time, later)
        policy.append(np.einsum("ms,msa->sa", weights[time], values).argmax(1))
        later = values[:, np.arange(later.shape[1]), policy[-1]]
    return np.array(policy[::-1])


def wsu(transitions, rewards, discount, prior, horizon):
    return optimize_policy(transitions, rewards, discount, np.tile(prior[:, None], (horizon, 1, rewards.shape[1])))


def mvp(transitions, rewards, discount, prior, horizon):
    mean = (np.tensordot(prior, each, 1)[None] for each in (transitions, rewards))
    return wsu(*mean, discount, np.ones(1), horizon)


def iterate(transitions, rewards, discount, prior, initial, policy):
    weights = mmdp.adjustable_weights(transitions, prior, initial, randomised(policy, rewards))
    return optimize_policy(transitions, rewards, discount, weights)


def cadp(transitions, rewards, discount, prior, initial, policy):
    def mean_return(policy):
        return prior @ mmdp.returns(transitions, rewards, discount, initial, randomised(policy, rewards))

    for _ in range(40):
        before, policy = mean_return(policy), iterate(transitions, rewards, discount, prior, initial, policy)
        if mean_return(policy) >= before:
            break
    return policy


def oracle(transitions, rewards, discount, initial, horizon):
    later = np.zeros(rewards.shape[:2])
    for time in reversed(range(horizon)):
        later = mmdp.backup(transitions, rewards, discount, time, later).max(2)
    return later @ initial


def ascend(transitions, rewards, discount, prior, initial, horizon, natural, step, iterations):
    policy = np.full((horizon, *rewards.shape[1:]), 1 / rewards.shape[2])
    for _ in range(iterations):
        slope = mmdp.gradient(transitions, rewards, discount, prior, initial, policy)
        if natural:
            visits = mmdp.adjustable_weights(transitions, prior, initial, policy).sum(1)[..., None]
            slope = np.divide(slope, visits, out=np.zeros_like(slope), where=visits > 0)
        policy = policy * np.exp(step / abs(rewards).max() * (slope - slope.max(2, keepdims=True)))
        policy /= policy.sum(2, keepdims=True)
    return policy
