"""The same sums, taken in another order."""

import numpy as np


def backup(transitions, rewards, discount, time, later):
    return discount**time * rewards + (transitions @ later[:, None, :, None])[..., 0]


def action_values(transitions, rewards, discount, policy):
    values, later = [], np.zeros(rewards.shape[:2])
    for time in reversed(range(len(policy))):
        values.append(backup(transitions, rewards, discount, time, later))
        later = (values[-1] * policy[time]).sum(2)
    return np.array(values[::-1])


def returns(transitions, rewards, discount, initial, policy):
    return (action_values(transitions, rewards, discount, policy)[0] * policy[0]).sum(2) @ initial


def adjustable_weights(transitions, prior, initial, policy):
    weights = [np.outer(prior, initial)]
    for step in policy[:-1]:
        weights.append(np.einsum("msa,msat->mt", weights[-1][..., None] * step, transitions))
    return np.array(weights)


def gradient(transitions, rewards, discount, prior, initial, policy):
    weights = adjustable_weights(transitions, prior, initial, policy)
    return np.einsum("tms,tmsa->tsa", weights, action_values(transitions, rewards, discount, policy))
