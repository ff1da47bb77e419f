"""Fresh items in ELLie's form, from words of our own."""

import numpy as np
from tokenizers import Tokenizer

CONDITIONS = ("T-T", "T-AT", "AT-T", "AT-AT", "T-SP_v")
ROLES = ("Agent", "Patient", "Instrument", "Time", "Location")
CONSTRUCTIONS = ("VP-ellipsis", "Do-x/ Do-so anaphora", "Gapping", "Pseudo-gapping", "Sluicing", "Sluice-Stranding")
PEOPLE = "pilot sailor judge lawyer priest guard queen poet clerk driver hunter singer coach dentist banker".split()
THINGS = "boat door fence wagon letter lamp piano window barrel map rope gate engine basket mirror".split()
VERBS = "push pull lift paint repair open wash touch kick check watch inspect clean pack guard".split()


def _pick(rng, words, count):
    return [str(word) for word in rng.choice(words, count, replace=False)]


def _item(rng, number, condition, role, construction="Gapping"):
    (one, other), (thing, second), (verb,) = _pick(rng, PEOPLE, 2), _pick(rng, THINGS, 2), _pick(rng, VERBS, 1)
    sentence = f"The {one} {verb}ed the {thing}, and the {other} the {second}."
    # Half of the prompts give the models more to copy, so that hits and misses both occur.
    helped = rng.random() < 0.5
    gpt = f"We {verb} the {thing}. You {verb} the {thing}. They" if helped else f"{sentence} What the {other} did was"
    bert = f"They {verb} it, and we [MASK] it too." if helped else f"{sentence} What the {other} did was [MASK] it."
    return {
        "id": number,
        "condition": condition,
        "role": role,
        "construction": construction,
        "sentence": sentence,
        "positions": {"gpt": [4, 10], "bert": [4, 10]},
        "prompts": {"gpt": gpt, "bert": bert},
        "verb": verb,
        "object": thing,
    }


def counted(seed):
    rng, items = np.random.default_rng(seed), []
    for number in range(int(rng.integers(12, 60))):
        role = ROLES[number if number < 5 else rng.integers(5)]
        construction = CONSTRUCTIONS[number if number < 6 else rng.integers(6)]
        items += [_item(rng, number + 1, condition, role, construction) for condition in CONDITIONS]
    return {"items": items}


def scored(seed, model):
    """The sentences are short, since BERT reads each once for every token."""
    rng, items = np.random.default_rng(seed), []
    for number, role in enumerate(ROLES if model == "gpt" else ROLES[:1]):
        (one,), (verb,) = _pick(rng, PEOPLE, 1), _pick(rng, VERBS, 1)
        for condition in CONDITIONS:
            item = _item(rng, number + 1, condition, role)
            start = f"The {one} {verb}ed" if model == "gpt" else f"We {verb}"
            items.append(item | {"sentence": f"{start} the {item['object']}.", "positions": {"gpt": [1, 3], "bert": [1, 3]}})
    return {"items": items}


def filled(seed, model):
    rng = np.random.default_rng(seed)
    tokenizer = Tokenizer.from_file(f"data/{'distilgpt2' if model == 'gpt' else 'bert-base-cased'}/tokenizer.json")
    items = [_item(rng, 1, "T-T", "Agent"), *(_item(rng, 2, each, "Patient") for each in ("AT-T", "T-SP_v"))]
    for item in items:
        ends = (item["sentence"].split(",")[0], item["sentence"][:-1])
        item["positions"][model] = [len(tokenizer.encode(end, add_special_tokens=False).ids) - 1 for end in ends]
    return {"items": items}


def masked(seed, condition):
    rng = np.random.default_rng(seed)
    return {"items": [_item(rng, 1, each, "Patient") for each in [condition] * 7 + ["AT-AT"]]}


def uniforms(seed, ids):
    return {"uniform": np.random.default_rng(0).random((5 * len(ids), 3, 4))}


def prompted(seed):
    rng = np.random.default_rng(seed)
    items = [_item(rng, number, condition, "Patient") for number in (1, 2) for condition in CONDITIONS]
    return {"items": items, "uniform": rng.random((10, 3, 4))}
