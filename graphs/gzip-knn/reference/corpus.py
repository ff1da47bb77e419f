"""R8's files, the statistics of Table 1, and few-shot training sets."""

import numpy as np


def read(name):
    with open(f"data/r8/{name}.txt", encoding="utf-8") as file:
        rows = [line.rstrip("\n").split("\t") for line in file]
    return {"texts": [text for _, text in rows], "labels": [label for label, _ in rows]}


def r8():
    return {"train": read("train"), "test": read("test")}


def take(documents, rows):
    return {key: [values[row] for row in rows] for key, values in documents.items()}


def statistics(data):
    data = data or r8()
    train, test = data["train"], data["test"]
    texts = train["texts"] + test["texts"]
    words = " ".join(texts).split()
    return {
        "Ntrain": len(train["texts"]) / 1000,
        "Ntest": len(test["texts"]) / 1000,
        "C": len(set(train["labels"])),
        "W": len(words) / len(texts),
        "L": sum(map(len, texts)) / len(texts),
        "V": len(set(words)) / 1000,
    }


def few_shot(labels, n, priority):
    order = np.argsort(priority)
    ranked = np.array(labels)[order]
    return sorted(int(row) for label in set(labels) for row in order[ranked == label][:n])
