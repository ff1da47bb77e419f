"""The strong offline baseline: it knows every template of the derived tasks, and guesses edges from shared words."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from graphgen.evaluation.plans.records import PlanTask, Stage
from graphgen.evaluation.plans.rule import COMMON, plan_by_rule
from graphgen.evaluation.plans.wording import DOUBTS

_TYPES = {
    "could be evidence for or against": "verification",
    "Starting from nothing, obtain": "verification",
    "a mistake came to light": "impact-analysis",
    "came out wrong": "diagnosis",
    "whether the ordering of": "comparison",
    "run the experiment behind": "variation",
    "write and check only the code": "implementation",
    "eproduce ": "replication",
}
_RUNS = re.compile(r"Runs the experiment `(.+?)`")
_BEAM = 8
# The best of those tried on the library's own tasks, which favours this baseline there.
_TITLE, _DETAILS, _EXPERIMENT = 5, 2, 2.5

Before = dict[str, frozenset[str]]


def plan_by_template(task: PlanTask) -> dict[str, Any]:
    stages = [stage for stage in task.catalogue if stage.rests_on is not None]
    if not stages:
        return plan_by_rule(task)
    before, named = _guessed_order(task, stages), _quoted(task.request, stages)
    kind = next((kind for phrase, kind in _TYPES.items() if phrase in task.request), "out-of-scope")
    chosen = _chosen(task.request, [stage.id for stage in named], before, stages)
    pairs = [(earlier, later) for later in chosen for earlier in sorted(before[later]) if earlier in chosen]
    last = [name for name, doubt in DOUBTS.items() if doubt in task.request]
    pairs += [(named[0].id, name) for name in last if named and name != "state-limitation"]
    last += ["state-limitation"] * ("for which there is no stage" in task.request)
    settings = _changed(task.request, named[-1].parameters) if named and "As parameters" in task.request else {}
    return {"stages": chosen + last, "dependencies": pairs, "parameters": settings, "analysis_type": kind}


def _quoted(request: str, stages: list[Stage]) -> list[Stage]:
    """In the order of the request."""
    places = {}
    for stage in stages:
        titles = (stage.description[: stop.start()] for stop in re.finditer(r"\.( |$)", stage.description))
        if found := [request.index(f'"{title}"') for title in titles if f'"{title}"' in request]:
            places[found[0]] = stage
    return [places[place] for place in sorted(places)]


def _chosen(request: str, named: list[str], before: Before, stages: list[Stage]) -> list[str]:
    wholes = [before[name] | {name} for name in named]
    if len(named) == 2 and "came out wrong" in request:
        return sorted(before[named[0]] - wholes[1] or before[named[0]])
    if len(named) == 2 and "We got as far as" in request:
        return sorted(wholes[1] - wholes[0])
    if named and ("came to light" in request or "we doubt" in request):
        results = [stage.id for stage in stages if _RUNS.search(stage.description)]
        eligible = results if "we doubt" in request else before
        return sorted([name for name in eligible if named[0] in before[name]] or results)
    return sorted(frozenset[str]().union(*wholes))


def _changed(request: str, settings: dict[str, Any]) -> dict[str, Any]:
    change = re.search(r"\. (Halve|Double|Run only the last of the values of) (.+?); keep the rest", request)
    if not change or not (value := settings.get(change[2])) or not isinstance(value, list | int | float):
        return settings
    if isinstance(value, list):
        return settings | {change[2]: value[-1]}
    return settings | {change[2]: value / 2 if change[1] == "Halve" else value * 2}


def _guessed_order(task: PlanTask, stages: list[Stage]) -> Before:
    """For each stage, the likeliest set of as many others as it rests on."""
    likeness, before = _likeness(task, stages), Before()
    for stage in sorted(stages, key=lambda stage: stage.rests_on or 0):
        before[stage.id] = _best_set(likeness[stage.id], before, min(stage.rests_on or 0, len(before)))
    return before


def _best_set(worth: dict[str, float], before: Before, size: int) -> frozenset[str]:
    """A beam search over sets in which each stage comes with all that it was guessed to rest on."""
    sets: list[dict[frozenset[str], float]] = [{frozenset(): 0.0}, *({} for _ in range(size))]
    for found in sets[:-1]:
        for names in sorted(found, key=found.__getitem__, reverse=True)[:_BEAM]:
            for name in (name for name in before if name not in names):
                if len(wider := names | before[name] | {name}) <= size:
                    score = found[names] + worth[name] * math.sqrt(len(wider - names))
                    sets[len(wider)][wider] = max(score, sets[len(wider)].get(wider, score))
    fullest = next(found for found in reversed(sets) if found)
    return max(fullest, key=fullest.__getitem__)


def _likeness(task: PlanTask, stages: list[Stage]) -> dict[str, dict[str, float]]:
    """The cosines of the stages' words, weighted by rarity. Nothing is taken to rest on a result."""
    experiments = dict(re.findall(r"^Experiment `(.+?)`: (.*)", task.background, re.MULTILINE))
    counts = {}
    for stage in stages:
        title, _, details = stage.description.partition(". ")
        runs = _RUNS.search(details)
        parts = {f"{stage.id} {title.rpartition(': ')[2]}": _TITLE, title: 1, details: _DETAILS}
        counts[stage.id] = _counted((*parts.items(), (experiments.get(runs[1], "") if runs else "", _EXPERIMENT)))
    spread = Counter(word for words in counts.values() for word in words)
    vectors = {}
    for name, words in counts.items():
        vector = {word: count * math.log(1 + len(stages) / spread[word]) for word, count in words.items()}
        length = math.hypot(*vector.values()) or 1
        vectors[name] = {word: weight / length for word, weight in vector.items()}
    results = {stage.id for stage in stages if _RUNS.search(stage.description)}
    return {
        name: {
            other: -1 if other in results else sum(weight * theirs.get(word, 0) for word, weight in vector.items())
            for other, theirs in vectors.items()
        }
        for name, vector in vectors.items()
    }


def _counted(texts: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Six letters stand in for a word's stem."""
    counts: dict[str, float] = {}
    for text, weight in texts:
        words = (word for word in re.findall(r"[^\W_]{3,}", text.casefold()) if word not in COMMON)
        for stem in dict.fromkeys(word.removesuffix("s")[:6] for word in words):
            counts[stem] = counts.get(stem, 0) + weight
    return counts
