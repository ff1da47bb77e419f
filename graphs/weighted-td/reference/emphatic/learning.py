"""Linear TD learners, on a batch of trajectories."""

import numpy as np

import emphatic.traces as traces


def _learn(emphasis, features, rewards, ratios, discount, step_size, bootstrapping):
    weights, eligibility = [np.zeros(features.shape[1:])], 0
    for t, reward in enumerate(rewards):
        eligibility = ratios[t, :, None] * (discount * bootstrapping * eligibility + emphasis[t, :, None] * features[t])
        error = reward + ((discount * features[t + 1] - features[t]) * weights[-1]).sum(1)
        weights.append(weights[-1] + step_size * error[:, None] * eligibility)
    return np.array(weights)


def one_step(algorithm, decay, features, rewards, ratios, discount, step_size):
    return _learn(traces.followon(algorithm, decay, ratios), features, rewards, ratios, discount, step_size, 0)


def multi_step(beta, nu, features, rewards, ratios, discount, step_size, bootstrapping):
    rates = traces.schedule(beta, nu, len(rewards))
    trace, emphasis = np.ones(rewards.shape[1]), []
    for t, (g, h) in enumerate(zip(rates["g"], rates["h"], strict=True)):
        if t:
            trace = (1 - g) * ratios[t - 1] * trace + g
        emphasis.append((1 - bootstrapping * h) * trace + bootstrapping * g)
    return _learn(np.array(emphasis), features, rewards, ratios, discount, step_size, bootstrapping)
