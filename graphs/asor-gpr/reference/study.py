"""One trial of a panel of Figure 1."""

import asor
import numpy as np
import problems
import standard


def compare(data, hit, iterations, inner, steps):
    x, x_test = data["x_train"], data["x_test"]
    columns, weights = {"asor": [], "standard": [], "oracle": []}, []
    for y, kept in zip(data["y_train"].T, ~hit.T):
        model = asor.fit(x, y, iterations, inner)
        weights.append(model["w"])
        columns["asor"].append(asor.predict(x, model, x_test)["mean"])
        columns["standard"].append(standard.regress(x, y, x_test, steps))
        columns["oracle"].append(standard.regress(x[kept], y[kept], x_test, steps))
    errors = {name: np.sqrt(np.mean((np.transpose(each) - data["y_test"]) ** 2)) for name, each in columns.items()}
    weights = np.transpose(weights)
    return {**errors, "w_hit": weights[hit].mean(), "w_rest": weights[~hit].mean()}


def synthetic(u_train, u_test, noise, chance, size, p_out, iterations, inner, steps):
    data = problems.synthetic(u_train, u_test, noise, chance, size, p_out)
    return compare(data, chance < p_out, iterations, inner, steps)


def energy(train, test, chance, size, p_out, iterations, inner, steps):
    return compare(problems.energy(train, test, chance, size, p_out), chance < p_out, iterations, inner, steps)
