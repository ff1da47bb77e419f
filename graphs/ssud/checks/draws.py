"""Arguments for the functions."""

import numpy as np

TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split()
WORDS = "amber brook cedar dune elm fern gale heath isle jade kelp loam moss nook oak pine reed sage tarn vale wold yew".split()


def _tags(rng, count):
    return [str(rng.choice(TAGS)) if rng.random() < 0.75 else "PUNCT" for _ in range(count)]


def _heads(rng, count):
    order, heads = rng.permutation(count), [0] * count
    for place in range(1, count):
        heads[order[place]] = int(order[rng.integers(place)]) + 1
    return heads


def _tree(rng, count):
    return sorted(sorted([word, head - 1]) for word, head in enumerate(_heads(rng, count)) if head)


def text(seed):
    rng, blocks = np.random.default_rng(seed), []
    for number in range(3):
        count = int(rng.integers(3, 7))
        rows = zip(rng.choice(WORDS, count), _tags(rng, count), _heads(rng, count))
        lines = [f"{at + 1}\t{word}\t{word}s\t{tag}\tXX\t_\t{head}\tdep\t_\t_" for at, (word, tag, head) in enumerate(rows)]
        lines.insert(2, str(rng.choice(["2.1", "3-4"])) + "\tboth" + "\t_" * 8)
        blocks.append("\n".join([f"# sent_id = {number}", *lines]) + "\n\n")
    return {"text": "".join(blocks)}


def annotated(seed):
    rng = np.random.default_rng(seed)
    return {"tags": _tags(rng, 12), "heads": _heads(rng, 12)}


def tags(seed):
    return {"tags": np.random.default_rng(seed).permutation(TAGS * 2).tolist()}


def candidates(seed):
    rng = np.random.default_rng(seed)
    ranked = rng.permutation([*WORDS, "##ing", "##s", ",", "19", "b52"]).tolist()
    lexicon = {word: rng.choice(["NOUN", "VERB", "ADJ"], rng.integers(1, 3), replace=False).tolist() for word in WORDS[4:]}
    return {"ranked": ranked, "tag": "NOUN", "lexicon": lexicon, "k": int(rng.choice([3, 10, 20, 20]))}


def replaced(seed):
    rng = np.random.default_rng(seed)
    marks, position = _tags(rng, 8), int(rng.integers(8))
    marks[position] = "NOUN"
    words = rng.permutation(WORDS).tolist()
    return {"words": words[:8], "tags": marks, "position": position, "replacements": words[8:11]}


def heads(seed):
    rng = np.random.default_rng(seed)
    pieces = rng.integers(1, 4, 4).tolist()
    size = sum(pieces) + 2
    return {"heads": rng.dirichlet(np.ones(size), (3, size)), "pieces": pieces}


def matrices(seed):
    rng = np.random.default_rng(seed)
    substituted = [[rng.random((5, 5)) for _ in range(count)] for count in rng.permutation([0, 1, 2, 3, 3])]
    return {"target": rng.random((5, 5)), "substituted": substituted}


def scores(seed):
    rng = np.random.default_rng(seed)
    count = int(rng.integers(5, 11))
    return {"scores": rng.random((count, count))}


def parses(seed):
    rng = np.random.default_rng(seed)
    lengths = rng.integers(4, 10, 8)
    return {"predicted": [_tree(rng, count) for count in lengths], "gold": [_tree(rng, count)[1:] for count in lengths]}


def clauses(seed):
    rng = np.random.default_rng(seed)
    lengths = rng.integers(5, 9, 25).tolist()
    return {"predicted": [_tree(rng, count) for count in lengths], "lengths": lengths}


def layers(seed):
    rng = np.random.default_rng(seed)
    target = rng.uniform(40, 55, 7)
    return {"target": target, "substituted": target + rng.permutation([-0.1, 0.0, 0.1, 0.3, 0.4, 0.6, 0.9])}
