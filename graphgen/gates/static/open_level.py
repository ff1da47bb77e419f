"""At the level `open` a solver sees only the experiments, so their instructions must stand alone."""

import re
from collections.abc import Iterator

from graphgen.errors import GraphgenError
from graphgen.executor.evidence import evidence_for
from graphgen.gates.framework.subject import Fault, Spot, Subject, listed, warning
from graphgen.model.contracts import Result
from graphgen.model.findings import KeyPath
from graphgen.model.folder import GraphFolder
from graphgen.model.levels import at_level


def faults(subject: Subject) -> Iterator[Fault]:
    if "open" not in subject.folder.graph.levels:
        return
    try:
        opened = at_level(subject.folder, "open")
    except GraphgenError as error:
        yield Fault(error.message, error.fix or "", Spot(("levels",)))
        return
    hidden = _hidden_names(subject.folder, opened)
    for owner, keys, text in _texts(subject.folder, opened):
        if named := [name for name, pattern in hidden.items() if re.search(pattern, text or "")]:
            message = f"at the level `open`, {owner} names {listed(named)}, which the solver is not shown"
            yield Fault(message, "Say what it means there, in `open_details` if need be.", Spot(keys))
    for leaf in opened.tree.leaves:
        if isinstance(check := leaf.task.check, Result) and not evidence_for(opened, check).confirmed:
            message = f'at the level `open`, nothing but a rerun stands behind "{leaf.id}"'
            yield warning(subject.folder.tree.by_id[leaf.id], ("check",), message, "Give its experiment a `vary`.")


def _hidden_names(folder: GraphFolder, opened: GraphFolder) -> dict[str, str]:
    """Each task and function that is left out, and how a text would name it. A plain word counts only as code."""
    experiments = opened.graph.experiments
    called = {each.call for each in experiments.values() if each.call}
    known = {*experiments, *(symbol.partition(":")[2] for symbol in called)}
    for experiment in experiments.values():
        for setting in map(experiment.setting, experiment.points()):
            known |= {*setting, *(value for value in setting.values() if isinstance(value, str))}
    known |= {
        name
        for check in opened.tree.checks
        if isinstance(check, Result)
        for name in (*check.reads(), check.agree)
        if name
    }
    hidden = {}
    for symbol in sorted({symbol for check in folder.tree.checks for symbol in check.required(folder)} - called):
        name = symbol.partition(":")[2]
        whole = re.escape(symbol).replace(":", "[:.]")
        bare = "" if name in known else rf"|`{re.escape(name)}[`(]|(?<![\w.]){re.escape(name)}\("
        hidden[symbol] = rf"(?<![\w.]){whole}\b{bare}"
    for task in folder.tree.by_id.keys() - opened.tree.by_id.keys():
        spelt = re.escape(task)
        hidden[task] = rf"\btasks? [`\"]?{spelt}(?![\w-])" + ("" if task in known else rf"|`{spelt}`")
    return dict(sorted(hidden.items()))


def _texts(folder: GraphFolder, opened: GraphFolder) -> Iterator[tuple[str, KeyPath, str | None]]:
    graph = folder.graph
    yield "the graph", ("open_details" if graph.open_details else "details",), opened.graph.details
    for name, experiment in opened.graph.experiments.items():
        key = "open_details" if experiment.open_details else "details"
        yield f'the experiment "{name}"', ("experiments", name, key), experiment.details
    for node in opened.tree.nodes:
        own = list(node.task.check.instructions(opened)) if node.task.check else []
        text = "\n".join([node.task.title, node.task.details or "", *own])
        yield f'"{node.id}"', folder.tree.by_id[node.id].path, text
