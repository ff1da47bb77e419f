import algorithm
import bridges
import kmeans
import numpy as np
import spectral


def blobs(rng, n, k, d, spread):
    y = rng.permutation(np.arange(n) % k)
    shapes = rng.normal(size=(k, d, d)) * 0.3 + np.eye(d) * 0.8
    return rng.normal(size=(k, d))[y] * spread + np.einsum("nij,nj->ni", shapes[y], rng.normal(size=(n, d))), y


def cloud(seed):
    rng = np.random.default_rng(seed)
    k = int(rng.integers(2, 5))
    return rng, k, blobs(rng, int(rng.integers(70, 100)), k, int(rng.integers(2, 4)), 2)[0]


def clear_seeding(x, uniform):
    """Two candidates that serve only each other leave the same sum, so rounding would choose between them."""
    centres = kmeans.plus_plus(x, uniform)
    for j in range(1, len(uniform)):
        nearest = kmeans.squared_distances(x, centres[:j]).min(1)
        candidates = np.unique(np.searchsorted(nearest.cumsum(), uniform[j] * nearest.sum()))
        sums = np.sort(np.minimum(nearest[:, None], kmeans.squared_distances(x, x[candidates])).sum(0))
        if len(sums) > 1 and sums[1] - sums[0] < 1e-7:
            return False
    return True


def clear_partition(weights, k):
    """The eigenvectors are well determined, and no start of the last k-means is a near tie."""
    values = np.linalg.eigvalsh(spectral.laplacian(weights))
    if values[k] - values[k - 1] < 1e-6:
        return False
    cosines, chosen = spectral.partition(weights, k)["cosines"], [0]
    while len(chosen) < k:
        closeness = cosines[chosen].max(0)
        if np.diff(np.sort(closeness)[:2])[0] < 1e-9:
            return False
        chosen.append(closeness.argmin())
    return True


def clear_fits(x, k, uniform, iterations, ratio):
    for u in uniform:
        regions = kmeans.lloyd(x, kmeans.plus_plus(x, u), iterations)
        weights = bridges.transform(bridges.affinity(x, regions["centres"], 2), ratio)
        if not (clear_seeding(x, u) and clear_partition(weights, k)):
            return False
    gaps = np.sort([algorithm.cluster(x, k, u, iterations, ratio)["gap"] for u in uniform])
    return bool((np.diff(gaps[-2:]) > 1e-6).all())


def plus_plus(seed):
    rng, k, x = cloud(seed)
    args = {"x": x, "uniform": rng.random((k + 3, int(rng.integers(2, 5))))}
    return args if clear_seeding(**args) else None


def lloyd(seed):
    rng, k, x = cloud(seed)
    return {"x": x, "centres": x[: k + 3] + 0.1 * rng.normal(size=x[: k + 3].shape), "iterations": int(rng.choice([1, 2, 3, 50]))}


def pair(seed):
    rng = np.random.default_rng(seed)
    d = int(rng.integers(2, 5))
    return {"x": rng.normal(size=(15, d)) * 2, "first": rng.normal(size=d), "second": rng.normal(size=d)}


def affinity(seed):
    rng, k, x = cloud(seed)
    centres = kmeans.lloyd(x, x[: k + 2], 2)["centres"]
    return {"x": x, "centres": centres, "p": float(rng.choice([1, 2, rng.uniform(1, 4)]))}


def transform(seed):
    rng = np.random.default_rng(seed)
    m = int(rng.integers(6, 16))
    upper = np.triu(rng.uniform(0.02, 0.3, (m, m)), 1)
    return {"affinity": upper + upper.T, "ratio": float(10 ** rng.uniform(1, 4))}


def graph(seed):
    rng = np.random.default_rng(seed)
    m = int(rng.integers(12, 20))
    half = rng.normal(size=(m, m)) * 1.3
    args = {"weights": np.exp(half + half.T), "k": int(rng.integers(2, 5))}
    return args if clear_partition(**args) else None


def weights(seed):
    args = graph(seed)
    return args and {"weights": args["weights"]}


def restarts(seed, count=4):
    rng, k, x = cloud(seed)
    args = {
        "x": x,
        "k": min(k, 3),
        "uniform": rng.random((count, int(rng.integers(7, 11)), 3)),
        "iterations": int(rng.integers(2, 12)),
        "ratio": float(10 ** rng.uniform(1.5, 3.5)),
    }
    return args if clear_fits(**args) else None


def cluster(seed):
    args = restarts(seed, 1)
    return args and args | {"uniform": args["uniform"][0]}


def choose_regions(seed):
    args = restarts(seed, 3)
    if args is None:
        return None
    candidates = [5, 6, args["uniform"].shape[1]]
    if not all(clear_fits(**args | {"uniform": args["uniform"][:, :m]}) for m in candidates[:2]):
        return None
    args["candidates"] = candidates
    return args if np.diff(np.sort(algorithm.choose_regions(**args)["gaps"]))[-1] > 1e-5 else None


def em(seed):
    rng, k, x = cloud(seed)
    labels = kmeans.lloyd(x, x[:k], 5)["labels"]
    args = {"x": x, "labels": labels, "tolerance": float(10 ** rng.uniform(-3, -2))}
    return args if np.bincount(labels, minlength=k).min() >= 12 else None


def ward(seed):
    _, k, x = cloud(seed)
    return {"x": x, "k": k + 1}


def dbscan(seed):
    rng, _, x = cloud(seed)
    least = int(rng.integers(3, 7))
    reach = np.sqrt(np.sort(kmeans.squared_distances(x, x), axis=1)[:, least - 1])
    return {"x": x, "radius": float(np.median(reach) * rng.uniform(0.9, 1.1)), "least": least}


def labellings(seed):
    rng = np.random.default_rng(seed)
    truth = rng.permutation(np.arange(50) % rng.integers(2, 5))
    return {"truth": truth, "labels": np.where(rng.random(50) < 0.6, 3 - truth, rng.integers(-1, 5, 50))}


def setting(rng, x, y):
    uniform = rng.random((2, 2, int(rng.integers(7, 11)), 3))
    args = {"iterations": int(rng.integers(8, 20)), "ratio": float(10 ** rng.uniform(2, 4))}
    if not all(clear_fits(x, len(set(y)), u, **args) for u in uniform):
        return None
    reach = np.sqrt(np.sort(kmeans.squared_distances(x, x), axis=1)[:, 4])
    density = {"radius": float(np.quantile(reach, 0.7) * rng.uniform(0.95, 1.05)), "least": 5}
    return args | density | {"x": x, "y": y, "uniform": uniform, "runs": 2, "restarts": 2, "m": uniform.shape[2]}


def overlapping(seed):
    rng = np.random.default_rng(seed)
    return setting(rng, *blobs(rng, 200, int(rng.integers(2, 4)), 3, 0.8))


def arcs(seed):
    rng = np.random.default_rng(seed)
    y, angle = np.arange(200) % 2, rng.uniform(0, np.pi, 200)
    x = np.column_stack([np.cos(angle) + y, (1 - 2 * y) * np.sin(angle) + y * rng.uniform(0, 0.5)])
    return setting(rng, x + rng.normal(size=x.shape) * rng.uniform(0.22, 0.32), y)


def rings(seed):
    rng = np.random.default_rng(seed)
    y, angle = np.arange(200) % 2, rng.uniform(0, 2 * np.pi, 200)
    x = np.column_stack([np.cos(angle), np.sin(angle)]) * (1 - 0.5 * y)[:, None] + np.outer(y, [rng.uniform(0.7, 1.1), 0])
    return setting(rng, x + rng.normal(size=x.shape) * rng.uniform(0.08, 0.15), y)


def margin(seed):
    rng = np.random.default_rng(seed)
    noise = rng.standard_t(5, size=(2, 40, 2)) * rng.uniform(0.5, 1.5, 2)
    return {"close": float(rng.uniform(3, 5)), "apart": float(rng.uniform(6, 20)), "size": 40, "noise": noise}
