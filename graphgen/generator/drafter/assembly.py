"""Put a study's methods and results into a weighted tree with edges."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil

from graphgen.executor.grading import module_of
from graphgen.generator.drafter.draft import note
from graphgen.generator.drafter.methods import method_task, prose
from graphgen.generator.drafter.outline import METHOD_WEIGHT, RESULT_WEIGHT, setup_task
from graphgen.generator.drafter.reliance import Callees, method_edges, without_implied
from graphgen.generator.drafter.results import Planned
from graphgen.generator.drafter.study import Study
from graphgen.generator.drafter.wording import grouped, listed, spoken
from graphgen.model.experiments import Experiment
from graphgen.model.findings import Finding
from graphgen.model.graph import Limits, Task
from graphgen.reading.ids import Namer, slug

_SPARE_TIME = 10
_MOST_USES = 3


def experiments_of(study: Study) -> dict[str, Experiment]:
    found = {}
    for each in study.measured:
        if each.name in study.results:
            seconds = ceil(_SPARE_TIME * each.seconds / 60) * 60
            # Several experiments may call one function, each with its own data.
            key = each.symbol if each.name == each.definition.name else f"{each.symbol}:{each.name}"
            found[each.name] = Experiment(
                call=each.symbol,
                details=prose(each.definition.doc) or None,
                params=each.params,
                vary=study.checks.add_vary(key, study.variations[each.name].ranges, each.params),
                seconds=seconds if seconds > Limits().seconds else None,
            )
    return found


def tasks_of(study: Study) -> tuple[Task, ...]:
    ids = Namer()
    for reserved in ("setup", "methods", "results"):
        ids(reserved)
    names = Counter(method.definition.name for method in study.methods.values())
    task_ids = {
        symbol: ids(_slug(symbol if names[method.definition.name] > 1 else method.definition.name))
        for symbol, method in study.methods.items()
    }
    callees = grouped(
        ((caller, symbol) for symbol, seen in study.sightings.items() for one in seen for caller in one.calls.callers),
        lambda pair: pair[0] or "",
    )
    edges = method_edges(
        list(study.methods), {caller: [pair[1] for pair in pairs] for caller, pairs in callees.items()}
    )
    methods = tuple(
        method_task(method, task_ids[symbol], [task_ids[need] for need in edges[symbol]])
        for symbol, method in study.methods.items()
    )
    # The experiments are left out of the import, so that methods earn their share without them.
    modules = sorted({module_of(symbol) for symbol in study.methods}) or [module_of(study.measured[0].symbol)]
    tasks = [setup_task(modules)]
    if methods:
        needs = ("setup",) if len(modules) == 1 else ()
        tasks.append(
            Task(id="methods", title="The methods", weight=METHOD_WEIGHT, category="method", needs=needs, tasks=methods)
        )
    if results := tuple(_result_groups(study, ids, task_ids, edges)):
        tasks.append(Task(id="results", title="The results", weight=RESULT_WEIGHT, tasks=results))
    return tuple(tasks)


def _slug(name: str) -> str:
    return slug(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name)) or "function"


def _result_groups(study: Study, ids: Namer, task_ids: Mapping[str, str], edges: Callees) -> Iterator[Task]:
    """Each table counts alike, however many cells it has. A figure, an appendix or the text counts half."""
    first = {claim.group: (index, claim) for index, claim in reversed(list(enumerate(study.claims)))}
    groups = grouped((result for own in study.results.values() for result in own), lambda result: result.group)
    for group in sorted(groups, key=lambda name: first[name][0]):
        claim = first[group][1]
        leaves = [_result_task(study, result, ids(result.id), task_ids, edges) for result in groups[group]]
        facts = {
            "weight": 2 if claim.kind == "cell" and claim.part == "main" else 1,
            "category": "analysis" if claim.kind == "figure" else "benchmark",
        }
        if len(leaves) == 1:
            yield leaves[0].model_copy(update=facts)
            continue
        shared = tuple(need for need in leaves[0].needs if all(need in leaf.needs for leaf in leaves))
        own = (leaf.model_copy(update={"needs": tuple(n for n in leaf.needs if n not in shared)}) for leaf in leaves)
        yield Task(id=ids(group), title=spoken(group), needs=shared, tasks=tuple(own)).model_copy(update=facts)


def _result_task(study: Study, result: Planned, task_id: str, task_ids: Mapping[str, str], edges: Callees) -> Task:
    experiment = result.check.experiment
    reliance, varied = study.reliances[experiment][result.id], study.variations[experiment]
    needs = reliance.needs
    if all(study.methods[symbol].untested for symbol in needs):
        needs = list(dict.fromkeys(need for each in study.reliances[experiment].values() for need in each.needs))
    confirmed = result.id in varied.moves
    changes = {"uses": tuple(without_implied(reliance.uses, edges)[:_MOST_USES])}
    check = result.check.model_copy(update=changes | ({"variants": 0} if varied.ranges and not confirmed else {}))
    ids = tuple(task_ids[symbol] for symbol in without_implied(needs, edges))
    return Task(id=task_id, title=result.title, needs=ids, claims=result.figures, check=check)


def on_results(study: Study) -> Iterator[Finding]:
    for name, results in study.results.items():
        if weak := [result.id for result in results if result.id not in study.variations[name].moves]:
            message = (
                f"no parameter of {name} was found to move {listed(weak)}, so there are no variants to confirm that"
            )
            yield note(message, "Let the experiment take its data or its setting as keyword parameters.")
        if noisy := tuple(claim for result in results for claim in result.too_noisy):
            message = (
                f"chance moves {listed(noisy)} by more than a band may be wide, so other random numbers may miss it"
            )
            yield note(message, "Say in `details` exactly what is drawn, or average over more runs.", claims=noisy)
        for result in results:
            if result.figures:
                message = f"the order in {result.id} is the code's; the drafter cannot see {spoken(result.group)}"
                yield note(message, "Check it against the figure.", claims=result.figures)
