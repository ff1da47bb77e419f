"""Small networks that take an Adam step as the gradient passes back through them."""

import numpy as np

import baselines

FLOAT = np.float32


class Linear:
    def __init__(self, start, inputs, outputs):
        drawn = np.random.default_rng([start, outputs, inputs]).uniform(-1, 1, (outputs, inputs)) / inputs**0.5
        self.weights = [drawn.astype(FLOAT), np.zeros(outputs, FLOAT)]
        self.moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self.weights]

    def __call__(self, rows):
        self.rows = rows
        return rows @ self.weights[0].T + self.weights[1]

    def learn(self, gradient, rate, step):
        slopes = gradient.T @ self.rows, gradient.sum(axis=0)
        for weight, slope, (mean, square) in zip(self.weights, slopes, self.moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            weight -= rate / (1 - 0.9**step) * mean / (np.sqrt(square / (1 - 0.999**step)) + 1e-8)

    def back(self, gradient, rate, step):
        """Also the gradient before the ReLU that gave its input."""
        earlier = gradient @ self.weights[0] * (self.rows > 0)
        self.learn(gradient, rate, step)
        return earlier


class DLinear:
    def __init__(self, start, lookback, horizon):
        self.trend, self.rest = Linear(start, lookback, horizon), Linear(start, lookback, horizon)

    def __call__(self, rows):
        trend = baselines.moving_average(rows)
        return self.trend(trend) + self.rest(rows - trend)

    def learn(self, *update):
        self.trend.learn(*update)
        self.rest.learn(*update)


class Perceptron:
    def __init__(self, start, lookback, horizon):
        self.first, self.second = Linear(start, lookback, 32), Linear(start, 32, horizon)

    def __call__(self, rows):
        return self.second(np.maximum(self.first(rows), 0))

    def learn(self, gradient, *clock):
        self.first.learn(self.second.back(gradient, *clock), *clock)


class Predictor:
    def __init__(self, start, lookback, horizon):
        self.first, self.second = Linear(start, lookback, 64), Linear(start, 64 + lookback, 128)
        self.third = Linear(start, 128, horizon)

    def __call__(self, non, rows):
        return self.third(np.maximum(self.second(np.hstack([np.maximum(self.first(non), 0), rows])), 0))

    def learn(self, gradient, *clock):
        self.first.learn(self.second.back(self.third.back(gradient, *clock), *clock)[:, :64], *clock)
