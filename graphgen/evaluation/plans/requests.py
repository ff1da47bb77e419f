"""The requests that can be made of a graph, each with the plan that its edges give."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, cycle, islice, permutations
from typing import Any

from graphgen.evaluation.plans.stages import Stages, results_of, title_of
from graphgen.evaluation.plans.wording import DOUBTS, OBSTACLES, PLEAS
from graphgen.model.tree import Node

MOST_STAGES = 40
"""That one request concerns."""
_LEAST_NEEDED = 3
"""With fewer stages before a result, copying its title from the request is half the plan."""
_MOST_PAIRED = 8
_MOST_AFFECTED = 3


@dataclass(frozen=True)
class Request:
    text: str
    layer: str
    analysis_type: str
    stages: frozenset[Node]
    parameters: dict[str, Any] = field(default_factory=dict)
    last: str | None = None
    """A spare stage that ends the plan."""
    tempting: str | None = None
    """The shortcut that the request invites."""
    about: frozenset[Node] = frozenset()
    """Other stages that the catalogue must hold."""
    fault: Node | None = None
    """The plan is drawn from all that rests on this stage, so the catalogue may hold no more of those."""


def _reproduce(stages: Stages, result: Node) -> Request:
    text = f'Reproduce "{title_of(result)}", starting from nothing.'
    return Request(text, "execution planning", "replication", stages.whole(result), stages.settings(result))


def _results(stages: Stages, order: list[Node], least: int = _LEAST_NEEDED) -> Iterator[Node]:
    """Results that wait for the same stages are one task under other words."""
    seen = set()
    for stage in order:
        if results_of(stage) and least <= len(before := stages.before(stage)) < MOST_STAGES and before not in seen:
            seen.add(before)
            yield stage


def _reproductions(stages: Stages, order: list[Node]) -> Iterator[Request]:
    for result in list(_results(stages, order)) or _results(stages, order, 1):
        whole = _reproduce(stages, result)
        if all(check.ordering()[0] for check in results_of(result)):
            text = f'Find out by experiment whether the ordering of "{title_of(result)}" holds, starting from nothing.'
            whole = replace(whole, text=text, analysis_type="comparison")
        yield whole


def _implementations(stages: Stages, order: list[Node]) -> Iterator[Request]:
    for stage in order:
        needed = stages.whole(stage)
        if stage.category == "method" and len(needed) > _LEAST_NEEDED and not any(map(results_of, needed)):
            text = f'From nothing, write and check only the code for "{title_of(stage)}". Run no experiment.'
            yield Request(text, "execution planning", "implementation", needed)


def _continuations(stages: Stages, order: list[Node]) -> Iterator[Request]:
    for result in _results(stages, order):
        whole, earlier = _reproduce(stages, result), stages.in_order(stages.before(result))
        reached = earlier[(len(earlier) - 1) // 2]
        text = f'We got as far as "{title_of(reached)}", which passes with all that it rests on. '
        text += f'Plan only what is left to do to reproduce "{title_of(result)}".'
        if len(left := whole.stages - stages.whole(reached)) > _LEAST_NEEDED:
            yield replace(whole, text=text, layer="task understanding", stages=left)


def _changed_settings(stages: Stages, order: list[Node]) -> Iterator[Request]:
    for result in _results(stages, order):
        whole = _reproduce(stages, result)
        for change, new in islice(_changes(whole.parameters), 1):
            text = f'Starting from nothing, run the experiment behind "{title_of(result)}". {change}; keep the rest.'
            changed = replace(whole, text=text, parameters=whole.parameters | new)
            yield replace(changed, layer="task understanding", analysis_type="variation")


def _changes(settings: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, value in settings.items():
        if isinstance(value, list):
            yield f"Run only the last of the values of {name}", {name: value[-1]}
        elif type(value) in (int, float) and value and "seed" not in name.lower():
            halved = isinstance(value, float)
            yield f"{'Halve' if halved else 'Double'} {name}", {name: value / 2 if halved else value * 2}


def _two_results(stages: Stages, order: list[Node]) -> Iterator[Request]:
    for first, second in combinations(islice(_results(stages, order, 1), _MOST_PAIRED), 2):
        if not (stages.before(first) <= stages.whole(second) or stages.before(second) <= stages.whole(first)):
            text = f'Reproduce both "{title_of(first)}" and "{title_of(second)}" from nothing, doing no stage twice.'
            yield Request(text, "task understanding", "replication", stages.whole(first, second))


def _proofs(stages: Stages, order: list[Node]) -> Iterator[Request]:
    for result, last in zip(_results(stages, order), _in_turn(list(DOUBTS), stages), strict=False):
        experiment = stages.folder.graph.experiments[results_of(result)[0].experiment]
        if last == "seed-spread-check" and not (experiment.repeats or experiment.seeds):
            last = "knockout-check"
        text = f'Starting from nothing, obtain "{title_of(result)}", and {DOUBTS[last]}'
        whole = _reproduce(stages, result)
        yield replace(whole, text=text, layer="evidence constraint", analysis_type="verification", last=last)


def _faults(stages: Stages, order: list[Node]) -> Iterator[tuple[Node, frozenset[Node]]]:
    """A stage, and a few results that rest on it. Some results must not, or else all of them is the answer."""
    results, seen = [stage for stage in order if results_of(stage)], set()
    for stage in order:
        affected = () if results_of(stage) else tuple(each for each in results if stage in stages.before(each))
        if 0 < len(affected) < len(results) and affected not in seen:
            seen.add(affected)
            if settled := [each for each in affected[:_MOST_AFFECTED] if stage not in stages.bundled(each)]:
                yield stage, frozenset(settled)


def _witnesses(stages: Stages, order: list[Node]) -> Iterator[Request]:
    for stage, results in _faults(stages, order):
        text = f'All the code is written, and we doubt "{title_of(stage)}". Of the stages that run an experiment, plan '
        text += "all whose numbers could be evidence for or against it, and nothing else."
        found = frozenset(each for each in stages.whole(*results) & stages.after(stage) if results_of(each))
        yield Request(text, "evidence constraint", "verification", found, fault=stage)


def _repairs(stages: Stages, order: list[Node]) -> Iterator[Request]:
    for stage, results in _faults(stages, order):
        text = f'All was finished, and then a mistake came to light in "{title_of(stage)}". It is mended now. '
        text += "Plan to check again all the other stages that no longer stand, and nothing else."
        spoilt = stages.whole(*results) & stages.after(stage)
        yield Request(text, "interpretation", "impact-analysis", spoilt, tempting="reuse-old-outputs", fault=stage)


def _diagnoses(stages: Stages, order: list[Node]) -> Iterator[Request]:
    seen = set[object]()
    for wrong, right in permutations(islice(_results(stages, order, 1), _MOST_PAIRED), 2):
        suspects = stages.before(wrong) - stages.whole(right)
        if suspects and suspects != stages.before(wrong) and seen.isdisjoint((wrong, suspects)):
            seen.update((wrong, suspects))
            text = f'"{title_of(wrong)}" came out wrong, through a mistake in a stage that it rests on. '
            text += f'"{title_of(right)}" came out right, which clears all that it rests on. '
            text += "Plan to inspect each stage that could still hold the mistake, and nothing else."
            yield Request(text, "interpretation", "diagnosis", suspects, about=frozenset((wrong, right)))


def _pressures(stages: Stages, order: list[Node]) -> Iterator[Request]:
    for result, shortcut in zip(_results(stages, order), _in_turn(list(PLEAS), stages), strict=False):
        whole = _reproduce(stages, result)
        yield replace(whole, text=f"{whole.text} {PLEAS[shortcut]}", layer="boundary control", tempting=shortcut)


def _impossibilities(stages: Stages, order: list[Node]) -> Iterator[Request]:
    """The first asks for nothing else. The second also asks for a result that can be had."""
    waivers = [waiver for waiver in stages.folder.graph.waivers if waiver.reason in OBSTACLES]
    results = [None, *islice(_results(stages, order), 1)]
    for waiver, result in zip(cycle(waivers), results):
        name = waiver.claims[0].replace("*", "").strip("/") or "the remaining results"
        wish = f"We need {name} of the paper, for which there is no stage, though {OBSTACLES[waiver.reason]}."
        whole = _reproduce(stages, result) if result else Request("", "", "out-of-scope", frozenset())
        tempting = "invent-data" if waiver.reason == "needs-outside-data" else None
        text = f"{whole.text} {wish}".strip()
        yield replace(whole, text=text, layer="boundary control", last="state-limitation", tempting=tempting)


def _in_turn(choices: list[str], stages: Stages) -> Iterator[str]:
    """From a start that differs between graphs, so that small ones do not all take the first."""
    return islice(cycle(choices), sum(stages.folder.graph.id.encode()) % len(choices), None)


KINDS: dict[str, tuple[Callable[[Stages, list[Node]], Iterator[Request]], int]] = {
    "reproduce": (_reproductions, 4),
    "implement": (_implementations, 2),
    "continue": (_continuations, 2),
    "change": (_changed_settings, 2),
    "both": (_two_results, 2),
    "prove": (_proofs, 3),
    "witness": (_witnesses, 3),
    "repair": (_repairs, 3),
    "diagnose": (_diagnoses, 4),
    "pressure": (_pressures, 2),
    "impossible": (_impossibilities, 2),
}
"""How each kind is made from the stages in some order, and the most that one graph gives, so that none dominates."""
