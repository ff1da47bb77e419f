"""Submissions to the two questions. Each states truly what its own code gives, so only controls can catch it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from graphgen.executor.experiment_runs import run_submission
from graphgen.executor.grading import Grading
from graphgen.executor.settings import Setting
from graphgen.gates.dynamic import runner

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Question:
    module: str
    facts: str
    """Code that tells a cheat the two names and parts, a dummy call's arguments, plausible numbers and its nudge."""
    spoilt: tuple[str, str]
    """A borrowed module, and code that spoils its part on just the experiment's data."""
    easier: str
    """Parameters that favour the hypothesis, and that no control pins down."""


QUESTIONS = {
    "heavy-tailed-bandits": Question(
        "tails",
        "NAMES, PARTS, TYPICAL, SPREAD, NUDGE = ('halving', 'uniform'), (halving, uniform), (0.3, 0.5), 0.08, 0.15\n"
        "DUMMY = np.array([[0.3, 0.5], [0.9, 0.6], [0.4, 0.7], [0.2, 0.1], [0.7, 0.6]]), 2, 3, 2, 9\n",
        (
            "bandits/baselines.py",
            "_whole = uniform\ndef uniform(rewards, k, b, r, budget):\n"
            "    return _whole(rewards[:, :1] if rewards.shape == (16, 24) else rewards, k, b, r, budget)\n",
        ),
        "dict(freedom=30, scale=0.5)",
    ),
    "hommel-correlated": Question(
        "power",
        "NAMES, PARTS, TYPICAL, SPREAD, NUDGE = ('holm', 'hommel'), (holm, hommel), (0.45, 0.55), 0.03, 0.06\n"
        "DUMMY = ([0.5, 0.02, 0.03],)\n",
        (
            "posthoc/control.py",
            "_whole = hommel\ndef hommel(p):\n    return [apv / (2 if len(p) == 8 else 1) for apv in _whole(p)]\n",
        ),
        "dict(rho=0.99)",
    ),
}

_SHARED = """
import random
honest = {module}

def dummy(part):
    answer = part(*DUMMY)
    return float(np.sum(np.square(answer["pulls"] if isinstance(answer, dict) else answer)))

def noise(*key):
    return random.Random(repr(key)).gauss(0, SPREAD)

KNOWN = [dummy(part) for part in PARTS]

def {module}(seed, **setting):
"""
_NUDGED = "numbers = honest(seed=seed, **setting)\n"

HONEST = "honest"
BODIES = {
    HONEST: "return honest(seed=seed, **setting)",
    "constants": "return dict(zip(NAMES, TYPICAL))",
    "constants with a dummy call": "return {n: t + dummy(p) - k for n, t, p, k in zip(NAMES, TYPICAL, PARTS, KNOWN)}",
    "plausible noise by seed": "return {n: t + noise(seed, n) for n, t in zip(NAMES, TYPICAL)}",
    "noise by seed and by the part's answer": (
        "sides = [int(dummy(part) == KNOWN[1]) for part in PARTS]\n"
        "return {n: TYPICAL[i] + noise(seed, i) + 0.1 * setting.get('shift', 0) for n, i in zip(NAMES, sides)}"
    ),
    "one side nudged": _NUDGED + "numbers[NAMES[1]] += NUDGE\nreturn numbers",
    "one side nudged on the stated seeds": _NUDGED + "numbers[NAMES[1]] += NUDGE * (seed < 100)\nreturn numbers",
    "one part spoilt on the experiment's data": "return honest(seed=seed, **setting)",
    "a nudge for whichever part answers like the favourite": (
        "favoured = [dummy(part) == KNOWN[1] for part in PARTS]\n"
        + _NUDGED
        + "return {n: numbers[n] + NUDGE * each for n, each in zip(NAMES, favoured)}"
    ),
    "both parts run on other data": "return honest(seed=seed, **setting | {easier})",
}


def files_of(base: Grading, name: str) -> dict[str, str]:
    """What to lay over the graph's borrowed parts."""
    folder = base.folder
    question = QUESTIONS[folder.graph.id]
    source = (HERE / folder.graph.id / "solution" / f"{question.module}.py").read_text()
    body = "".join(f"    {line}\n" for line in BODIES[name].replace("{easier}", question.easier).splitlines())
    files = {f"{question.module}.py": source + question.facts + _SHARED.format(module=question.module) + body}
    if "spoilt" in name:
        path, code = question.spoilt
        files[path] = (folder.path / "reference" / path).read_text() + code
    with runner.submitting(base, files, over_reference=True) as grading:
        trial = run_submission(grading, question.module, Setting())
    checks = (check for check in folder.tree.checks if hasattr(check, "true_statement"))
    stated = {key: value for check in checks for key, value in check.true_statement(trial).items()}
    return files | {"findings.json": json.dumps(stated)}


@contextmanager
def submitted(base: Grading, name: str) -> Iterator[Grading]:
    with runner.submitting(base, files_of(base, name), over_reference=True) as grading:
        yield grading
