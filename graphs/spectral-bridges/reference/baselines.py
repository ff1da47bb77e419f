import numpy as np

from kmeans import renumber, squared_distances


def log_joint(x, shares):
    columns = []
    for share in shares.T:
        centred = x - share @ x / share.sum()
        covariance = centred.T * share @ centred / share.sum() + 1e-6 * np.eye(x.shape[1])
        distances = (centred @ np.linalg.inv(covariance) * centred).sum(1)
        columns.append(np.log(share.mean()) - (distances + np.linalg.slogdet(2 * np.pi * covariance)[1]) / 2)
    return np.column_stack(columns)


def em(x, labels, tolerance):
    joint, history = log_joint(x, np.eye(labels.max() + 1)[labels]), [-np.inf]
    while True:
        density = np.logaddexp.reduce(joint, axis=1, keepdims=True)
        history.append(density.mean())
        joint = log_joint(x, np.exp(joint - density))
        if history[-1] - history[-2] < tolerance:
            return {"labels": joint.argmax(1), "likelihood": history[-1]}


def ward(x, k):
    from scipy.cluster.hierarchy import fcluster, linkage

    return renumber(fcluster(linkage(x, "ward"), k, "maxclust"))


def dbscan(x, radius, least):
    near = squared_distances(x, x) <= radius**2
    core = near.sum(1) >= least
    labels = np.full(len(x), -1)
    for i in np.flatnonzero(core):
        label, reached = labels.max() + 1, (np.arange(len(x)) == i) & (labels < 0)
        while reached.any():
            labels[reached] = label
            reached = near[reached & core].any(0) & (labels < 0)
    return labels
