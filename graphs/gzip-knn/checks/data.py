"""Generated corpora: made-up words, of which each class favours some."""

import numpy as np

_LETTERS = np.array(list("abdeghiklmnoprstuwyéñ"))
_TABLE3 = ["agnews", "dbpedia", "yahooanswers", "20news", "ohsumed", "r52"]
_TABLE5 = ["kinyarwandanews", "kirundinews", "denguefilipino", "swahilinews", "sogounews"]
_TABLE6 = ["agnews", "sogounews", "dbpedia", "yahooanswers"]


def documents(rng, classes, sizes):
    """A set of documents for each size, which counts those of one class."""
    words = ["".join(rng.choice(_LETTERS, size)) for size in rng.integers(2, 9, 90)]
    topics, share = rng.integers(90, size=(classes, 12)), rng.uniform(0.2, 0.35)
    for size in sizes:
        labels, texts = rng.permutation(classes * size) % classes, []
        for label in labels:
            count = rng.integers(6, 22) + 2 * label
            topical = topics[label, rng.integers(12, size=count)]
            chosen = np.where(rng.random(count) < share, topical, rng.integers(90, size=count))
            texts.append(" ".join(words[index] for index in chosen))
        yield {"texts": texts, "labels": [f"topic-{label}" for label in labels]}


def _corpus(rng, classes=4, train=8, test=6):
    return dict(zip(["train", "test"], documents(rng, classes, [train, test])))


def _start(rng):
    return {"start": int(rng.integers(2, 10**6))}


def _stand_ins(seed, names):
    rng = np.random.default_rng(seed)
    return {"corpora": {name: _corpus(rng) for name in names}}


def table3(seed):
    return _stand_ins(3, _TABLE3)


def table5(seed):
    return _stand_ins(5, _TABLE5)


def table6(seed):
    return _stand_ins(6, _TABLE6)


def fresh_table3(seed):
    return _stand_ins([seed, 3], _TABLE3)


def fresh_table5(seed):
    return _stand_ins([seed, 5], _TABLE5) | _start(np.random.default_rng(seed))


def fresh_table6(seed):
    rng = np.random.default_rng(seed)
    return _stand_ins([seed, 6], _TABLE6) | _start(rng) | {"n": int(rng.integers(3, 6))}


def many(seed):
    return {"data": _corpus(np.random.default_rng(2), 3, 110, 6)}


def fresh_shots(seed, counts):
    rng = np.random.default_rng(seed)
    drawn = sorted(rng.choice(np.arange(2, 8), len(counts), replace=False).tolist())
    return {"data": _corpus(rng), "counts": drawn, "trials": 2} | _start(rng)


def fresh_corpus(seed):
    rng = np.random.default_rng(seed)
    return {"data": _corpus(rng, int(rng.integers(3, 7)), int(rng.integers(30, 90)), int(rng.integers(10, 40)))}


def fresh_reuters(seed):
    rng = np.random.default_rng(seed)
    data = _corpus(rng, int(rng.integers(4, 7)), 14, 60)
    return {"data": data, "train_step": int(rng.integers(2, 4)), "test_step": int(rng.integers(2, 4))}


def fresh_table(seed, table):
    rng = np.random.default_rng(seed)
    return {"table": {model: rng.uniform(0.1, 0.9, len(row)).round(3).tolist() for model, row in table.items()}}
