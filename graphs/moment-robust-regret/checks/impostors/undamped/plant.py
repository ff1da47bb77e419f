"""The stacked system of Section 2 and the example of Section 5."""

import numpy as np


def stacked(A, B):
    T, nx, nu = B.shape
    F, G = np.zeros((T + 1, nx, T * nu)), np.eye((T + 1) * nx).reshape(T + 1, nx, -1)
    for t in range(T):
        F[t + 1] = A[t] @ F[t]
        F[t + 1, :, t * nu : (t + 1) * nu] = B[t]
        G[t + 1] += A[t] @ G[t]
    return {"F": np.vstack(F), "G": np.vstack(G)}


def noncausal(F, G, Q, R):
    D = R + F.T @ Q @ F
    return {"Ko": -np.linalg.solve(D, F.T @ Q @ G), "D": D}


def example(T):
    maps = stacked(np.array([[[1, 1], [0, 1.0]]] * T), np.array([[[0], [1]]] * T))
    return maps | {"Q": np.eye(2 * T + 2), "R": 10 * np.eye(T)}


def cost(u, w):
    own = example(len(u))
    x = own["F"] @ u + own["G"] @ w
    return x @ own["Q"] @ x + u @ own["R"] @ u


def trajectories(noise, rho):
    w = np.array(noise)
    for t in range(1, w.shape[1]):
        w[:, t] = rho * w[:, t - 1] + np.sqrt(1 - rho**2) * w[:, t]
    return w.reshape(len(w), -1)


def covariance(T, rho):
    times = np.arange(T + 1)
    return np.kron(rho ** np.abs(times[:, None] - times), np.eye(2))
