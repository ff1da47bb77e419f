"""The offline baseline: it plans by the words that a request shares with each stage, and understands nothing."""

import re
from itertools import pairwise
from typing import Any

from graphgen.evaluation.plans.records import PlanTask

COMMON = frozenset("and are for from has have its not only out that the their this those what which with".split())  # noqa: SIM905
_SETTING = re.compile(r"\b([A-Za-z_]\w{0,60}) ?= ?([^\s,;()]*[^\s,;().])")


def plan_by_rule(task: PlanTask) -> dict[str, Any]:
    """Take each stage that has a third of its words in the request, and chain them in the catalogue's order."""
    asked = _words(task.request)
    chosen = [stage for stage in task.catalogue if _overlap(f"{stage.id} {stage.description}", asked) >= 1 / 3]
    defaults = {name: value for stage in chosen for name, value in stage.parameters.items()}
    return {
        "stages": [stage.id for stage in chosen],
        "dependencies": [(earlier.id, later.id) for earlier, later in pairwise(chosen)],
        "parameters": defaults | dict(_SETTING.findall(task.request)),
        "analysis_type": max(task.analysis_types, key=lambda name: _overlap(name, asked), default=None),
    }


def _words(text: str) -> set[str]:
    """Five letters stand in for a word's stem."""
    return {word[:5] for word in re.findall(r"[^\W_]{3,}|\d+", text.casefold()) if word not in COMMON}


def _overlap(text: str, asked: set[str]) -> float:
    words = _words(text)
    return len(words & asked) / len(words) if words else 0
