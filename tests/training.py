"""A scaled graph with every key of a training run, in plain Python so that it is quick."""

from tests.executor.building import graph_of

STUDY = """
import json
from models.rule import cutoff

def pretrain(values, size):
    with open("models/cut.json", "w") as file:
        json.dump(cutoff(values), file)
    return {"cut": cutoff(values)}

def probe(test):
    cut = json.load(open("models/cut.json"))
    return {"labels": [int(value > cut) for value in test]}
"""
RULE = "def cutoff(values):\n    return sum(values) / len(values)\n"
MEDIAN = "def middle(values):\n    return sorted(values)[len(values) // 2]\n"
DATA = """
import random

def fresh(seed, size):
    chance = random.Random(seed)
    return {"values": [chance.expovariate(1 / chance.uniform(5, 9)) for _ in range(size)]}

def values(seed, size):
    return {"values": [n * n / size for n in range(size)]}

def test(seed):
    points = [n / 10 for n in range(200)]
    return {"test": points, "_labels": [int(each > 12) for each in points]}

def score(returned, setting):
    return {"accuracy": sum(a == b for a, b in zip(returned["labels"], setting["_labels"])) / 2}
"""
SOLUTION = {"study.py": STUDY, "models/rule.py": RULE}


def two_stages(folder, **keys):
    pretrain = {"call": "study:pretrain", "params": {"size": 40}, "full": {"params": {"size": 10**9}, "gpus": 1}}
    pretrain |= {"given": "checks.data:values", "vary": {"generator": "checks.data:fresh"}, "makes": "models/cut.json"}
    probe = {"call": "study:probe", "given": "checks.data:test", "scorer": "checks.data:score", "after": "pretrain"}
    held = {"kind": "metric", "against": "reference", "why": "over-budget"}
    agreeing = {"agree": "labels", "agreement": {"nearer_than": "median"}}
    checks = {
        "cut": held | {"experiment": "pretrain", "expect": {"cut": "table1/cut"}},
        "probe": held | {"experiment": "probe", "expect": {"accuracy": "table1/accuracy"}} | agreeing,
    }
    files = {f"reference/{name}": text for name, text in SOLUTION.items()} | {
        "checks/data.py": DATA,
        "checks/rewrites/library/models/rule.py": "from statistics import fmean as cutoff\n",
        "checks/impostors/median/models/rule.py": "from helper import middle as cutoff\n",
        "checks/impostors/median/helper.py": MEDIAN,
    }
    experiments = {"pretrain": pretrain, "probe": probe}
    return graph_of(
        folder, checks, files, {"table1/cut": "99.9", "table1/accuracy": "9.9"}, experiments=experiments, **keys
    )
