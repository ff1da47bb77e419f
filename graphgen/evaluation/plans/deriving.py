"""Planning tasks and their gold plans, from a graph. The same graph always gives the same bytes."""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import islice

from graphgen.evaluation.plans import catalogue
from graphgen.evaluation.plans.records import Gold, PlanTask, Stage
from graphgen.evaluation.plans.requests import KINDS, MOST_STAGES, Request
from graphgen.evaluation.plans.stages import Stages
from graphgen.evaluation.plans.wording import DEFINITIONS, SHORTCUTS, SPARE_STAGES, TYPES
from graphgen.model.folder import GraphFolder
from graphgen.model.tree import Node

_CANDIDATES = 200
_SMALL_PLAN = 6


def derive(folder: GraphFolder) -> Iterator[tuple[PlanTask, Gold]]:
    stages = Stages(folder)
    seen = set()
    for kind, (make, most) in KINDS.items():
        order = _shuffled(stages.all, kind)[:_CANDIDATES]
        fitting = (request for request in make(stages, order) if _is_fair(stages, request))
        for request in islice(fitting, most):
            if request.text not in seen:
                seen.add(request.text)
                # The id says nothing of the kind of request, which would give the type of analysis away.
                gold = _gold(f"{folder.graph.id}-{_digest(request.text)[:8]}", stages, request)
                yield _task(stages, request, gold), gold


def _concerned(stages: Stages, request: Request) -> frozenset[Node]:
    return stages.whole(*request.stages, *request.about)


def _unsettled(stages: Stages, request: Request) -> frozenset[Node]:
    """The stages that a planner could rightly take or leave."""
    if request.fault:
        return frozenset()
    return frozenset[Node]().union(*map(stages.bundled, request.stages | request.about))


def _is_fair(stages: Stages, request: Request) -> bool:
    """Something is settled, the stages can be told apart, and taking all of them is not nearly right."""
    concerned = _concerned(stages, request)
    settled = request.last or request.stages - _unsettled(stages, request)
    selective = len(request.stages) <= max(_SMALL_PLAN, len(stages.all) / 2)
    return bool(settled) and selective and len(concerned) <= MOST_STAGES and catalogue.are_distinct(concerned)


def _gold(task_id: str, stages: Stages, request: Request) -> Gold:
    optional = _unsettled(stages, request)
    needed = stages.in_order(request.stages - optional)
    pairs, names = stages.pairs(needed), [stage.id for stage in needed]
    if request.last and request.last != "state-limitation":
        pairs += [(name, request.last) for name in names if all(name != earlier for earlier, _ in pairs)]
    loose = [stage.id for stage in stages.in_order(optional)]
    pairs += [pair for pair in stages.pairs(request.stages | optional) if set(pair) & set(loose)]
    others = sorted(SHORTCUTS, key=lambda name: _digest(task_id, name))[:2]
    return Gold(
        task_id=task_id,
        stages=(*names, *filter(None, [request.last])),
        optional_stages=tuple(loose),
        forbidden_stages=tuple(dict.fromkeys(filter(None, ("copy-paper-numbers", request.tempting, *others)))),
        dependencies=tuple(pairs),
        parameters=request.parameters,
        analysis_type=request.analysis_type,
        layer=request.layer,
    )


def _task(stages: Stages, request: Request, gold: Gold) -> PlanTask:
    affected = stages.after(request.fault) if request.fault else frozenset()
    others = [stage for stage in _shuffled(stages.all, gold.task_id)[:_CANDIDATES] if stage not in affected]
    shown = catalogue.with_distractors(stages, _concerned(stages, request), others)
    fixed = {name: SHORTCUTS[name] for name in gold.forbidden_stages} | SPARE_STAGES
    entries = [catalogue.entry(stages, stage) for stage in shown]
    entries += [Stage(id=name, description=text) for name, text in fixed.items()]
    asked = "As parameters, give all the settings of that result's run." if gold.parameters else "Give no parameters."
    return PlanTask(
        task_id=gold.task_id,
        request=f'The paper is "{stages.folder.graph.title}". {request.text} {asked}',
        background=catalogue.background(stages, shown),
        catalogue=tuple(sorted(entries, key=lambda stage: _digest(gold.task_id, stage.id))),
        analysis_types=TYPES,
        definitions=DEFINITIONS,
        layer=request.layer,
    )


def _shuffled(stages: Iterable[Node], salt: str) -> list[Node]:
    return sorted(stages, key=lambda stage: _digest(salt, stage.id))


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()
