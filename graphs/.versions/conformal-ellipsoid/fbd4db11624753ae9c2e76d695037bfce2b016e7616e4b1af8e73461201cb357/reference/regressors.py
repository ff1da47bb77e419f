"""The underlying forest, and the network that learns how large its errors are."""

import numpy as np
from sklearn.ensemble import RandomForestRegressor
from sklearn.multioutput import MultiOutputRegressor
from sklearn.neural_network import MLPRegressor


def forest(x, y, queries, trees, seed):
    return MultiOutputRegressor(RandomForestRegressor(n_estimators=trees, random_state=seed)).fit(x, y).predict(queries)


def log_errors(x, errors, queries, seed):
    return MLPRegressor(random_state=seed).fit(x, np.log(np.abs(errors))).predict(queries)
