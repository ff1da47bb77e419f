import numpy as np


def energy(U, V, s, pairs, values, sigma, logistic):
    users, items = pairs.T
    left, right = U[:, users], V[:, items]
    prediction, slope = s @ (left * right), 1
    if logistic:
        prediction = 1 / (1 + np.exp(-prediction))
        slope = prediction * (1 - prediction)
    error = prediction - values
    pull = 2 * error * slope / sigma**2
    dU, dV = np.zeros_like(U), np.zeros_like(V)
    np.add.at(dU.T, users, (right * pull).T * s)
    np.add.at(dV.T, items, (left * pull).T * s)
    return {"value": error @ error / sigma**2, "U": dU, "V": dV, "s": left * right @ pull}


def manifold(rank, users, items):
    n = rank * (users + items + 1)
    forms, offsets = [], []
    for first, width in ((0, users), (rank * users, items)):
        rows = np.eye(n)[first : first + rank * width].reshape(rank, width, n)
        for i, j in zip(*np.triu_indices(rank)):
            form = rows[i].T @ rows[j]
            forms.append((form + form.T) / 2)
            offsets.append(float(i == j))
    return {"Q": np.array(forms), "B": np.zeros((len(forms), n)), "b": np.array(offsets)}


def errors(predictions, values, normaliser):
    mean = predictions.mean(0)
    return {
        "rmse": np.sqrt(np.mean((mean - values) ** 2)),
        "nmae": np.abs(np.rint(mean) - values).mean() / normaliser,
    }
