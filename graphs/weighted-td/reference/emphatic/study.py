"""The experiments."""

import numpy as np

import emphatic.chains as chains
import emphatic.learning as learning
import emphatic.traces as traces

PAPER = {"target": 0.6, "behaviour": 0.4, "discount": 0.8}


def limits(task):
    task = task or PAPER
    chain = chains.two_state(task["target"]) | {"discount": task["discount"]}
    visits = chains.stationary(chains.two_state(task["behaviour"])["transitions"])
    weightings = {
        "on_policy": chains.stationary(chain["transitions"]),
        "off_policy": visits,
        "etd": np.linalg.solve(np.eye(2) - task["discount"] * chain["transitions"].T, visits),
    }
    return {name: chains.rmsve(chains.fixed_point(each, **chain), **chain) for name, each in weightings.items()}


def _odds(task):
    """The importance-sampling ratios of going left and of going right."""
    return np.array([task["target"] / task["behaviour"], (1 - task["target"]) / (1 - task["behaviour"])])


def _went_right(task, steps, seeds):
    return np.array([np.random.RandomState(seed).random_sample(steps) >= task["behaviour"] for seed in seeds]).T


def curves(task, learners, steps, runs, first_seed):
    task = task or PAPER
    chain = chains.two_state(task["target"]) | {"discount": task["discount"]}
    right = _went_right(task, steps, range(first_seed, first_seed + runs))
    moves = right + 2 * np.vstack([np.zeros(runs, bool), right[:-1]]).astype(np.uint8)
    here, there = np.repeat(chain["features"], 2), np.tile(chain["features"].ravel(), 2)
    ratio = np.tile(_odds(task), 2)
    table = np.array([ratio, ratio * here * (task["discount"] * there - here), ratio * here * [1, 0, 0, 0]])

    tried = [(name, each, 2.0**power) for name, each in learners.items() for power in each["exponents"]]
    rates = [traces.recursion(each["algorithm"], each["decay"], steps + 1) for _, each, _ in tried]
    keep, add = np.array(rates).transpose(1, 2, 0)[..., None]
    sizes = np.array([[size] for _, _, size in tried])
    add = add * sizes
    # The trace is kept multiplied by the step size.
    trace, theta, curve, last = sizes * np.ones(runs), np.zeros((len(tried), runs)), [], []
    for t, move in enumerate(moves, 1):
        rho, slope, gain = table.take(move, axis=1)
        theta = theta + trace * (slope * theta + gain)
        trace = keep[t] * rho * trace + add[t]
        if t % (steps // 5) == 0:
            curve.append(theta)
        if t > steps - steps // 100:
            last.append(theta)
    curve, last = (chains.rmsve(np.array(kept)[..., None], **chain).mean(2) for kept in (curve, last))
    final = last.mean(0)
    return {tried[i][0]: {"final": final[i], "curve": curve[:, i]} for i in np.argsort(-final)}


def rooms(problem, learners):
    seen = {"features": problem["features"][problem["states"]], "rewards": problem["received"], "ratios": problem["ratios"]}
    chain = {name: problem[name] for name in ("transitions", "rewards", "features", "discount")}
    steps, runs = problem["ratios"].shape

    def final(each, power):
        weights = learning.one_step(each["algorithm"], each["decay"], **seen, discount=chain["discount"], step_size=2.0**power)
        errors = np.sort(chains.rmsve(weights[-(steps // 100) :], **chain))
        return errors[:, runs // 4 : -(runs // 4)].mean()

    return {name: min(final(each, power) for power in each["exponents"]) for name, each in learners.items()}


def _moments(task, algorithm, decay, length):
    """The trace's squared bias and its variance, given the state, summed over states and times."""
    odds = _odds(task)
    keep, add = traces.recursion(algorithm, decay, length)
    chance = np.array([task["behaviour"], 1 - task["behaviour"]])
    mean, square, total = 1, 1, 0
    for t in range(1, length):
        means = keep[t] * odds * mean + add[t]
        variances = (keep[t] * odds) ** 2 * (square - mean**2)
        total = total + np.array([((means - odds) ** 2).sum(), variances.sum()])
        mean, square = chance @ means, chance @ (variances + means**2)
    return total


def trade_off(task, algorithm, decays, length):
    task = task or PAPER
    found = np.array([_moments(task, algorithm, decay, length) for decay in decays])
    return {
        "bias": found[:, 0] / _moments(task, "lc-etd1", 0, length)[0],
        "variance": found[:, 1] / _moments(task, "lc-etd1", 1, length)[1],
    }


def ratio_errors(task, learners, steps, window, runs, first_seed):
    task = task or PAPER
    right = _went_right(task, steps - 1, range(first_seed, first_seed + runs))
    odds, found = _odds(task), {}
    ratios = odds[right.astype(int)]
    for name, each in learners.items():
        trace = traces.followon(each["algorithm"], each["decay"], ratios)[-window:]
        ratio = trace.mean(0, where=~right[-window:]) / trace.mean(0, where=right[-window:])
        found[name] = abs(ratio - odds[0] / odds[1]).mean()
    return found


def products(beta, nu, ratios):
    found = np.ones(1)
    for ratio, g in zip(ratios, traces.schedule(beta, nu, len(ratios) + 1)["g"][1:], strict=True):
        found = np.append(g, (1 - g) * ratio * found)
    return {"terms": found}
