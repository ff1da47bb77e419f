"""The fixed-budget algorithms side by side, as in Sections 5.2 and 5.3."""

import numpy as np

from baselines import halving, uniform
from measures import quality
from sar import batch_sar

ALGORITHMS = {"sar": batch_sar, "halving": halving, "uniform": uniform}


def compare(means, rewards, k, b, r, budget):
    answers = {name: [run(table, k, b, r, budget)["arms"] for table in rewards] for name, run in ALGORITHMS.items()}
    answers["oracle"] = [np.argsort(-means)[:k]]
    scores = {name: [quality(means, arms) for arms in chosen] for name, chosen in answers.items()}
    return {name: {key: np.mean([each[key] for each in runs]) for key in runs[0]} for name, runs in scores.items()}
