"""Fresh sentences, from words of our own. They are short, since each is read about ten times for every word."""

import numpy as np

PEOPLE = "sailors judges lawyers priests guards poets clerks drivers hunters singers plumbers beekeepers".split()
THINGS = "boats doors fences wagons letters lamps barrels maps ropes gates harpoons teapots".split()
PLACES = "Norway Peru Kenya Lisbon Quebec Nepal Zanzibar".split()
ACTIONS = "push pull lift paint repair open wash check watch inspect".split()
STATES = "sleep wait sing work laugh travel complain agree".split()


def _sentence(words, tags, heads):
    return {"words": words, "tags": tags.split(), "heads": heads}


def _fresh(rng):
    """Under UD and under SUD."""
    who, what, where, does, rests = (str(rng.choice(words)) for words in (PEOPLE, THINGS, PLACES, ACTIONS, STATES))
    words, tags, ud, sud = [
        (["Yes", ",", who, "will", does, "them", "."], "INTJ PUNCT NOUN AUX VERB PRON PUNCT", [5, 1, 5, 5, 0, 5, 5], [4, 1, 4, 0, 4, 5, 4]),
        (["They", "can", rests, "in", where, "."], "PRON AUX VERB ADP PROPN PUNCT", [3, 3, 0, 5, 3, 3], [2, 0, 2, 3, 4, 2]),
        (["We", "should", does, "the", what, "!"], "PRON AUX VERB DET NOUN PUNCT", [3, 3, 0, 5, 3, 3], [2, 0, 2, 5, 3, 2]),
    ][rng.integers(3)]
    return _sentence(words, tags, ud), _sentence(words, tags, sud)


def treebanks(seed, numbers):
    rng = np.random.default_rng(seed)
    ud, sud = zip(*(_fresh(rng) for _ in range(numbers[0] + 1)))
    return {"numbers": numbers[:1], "treebanks": {"ud": list(ud), "sud": list(sud)}}


def clause(seed, clause):
    rng = np.random.default_rng(seed)
    who, does, rests = (str(rng.choice(words)) for words in (PEOPLE, ACTIONS, STATES))
    inner, tags = (["we", does], "PRON VERB") if clause == "obj" else (["that", does, "it"], "SCONJ VERB PRON")
    words = ["the", who, *inner, rests, "."]
    return {"sentences": [_sentence(words, f"DET NOUN {tags} VERB PUNCT", [0] * len(words))]}
