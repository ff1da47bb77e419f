"""What a view may show unless it is asked for the hidden parts. Pages get passed around, and solvers can read.

Everything here is an allow-list: a kind of contract, a field or a gate that is added later is hidden until it is named.
"""

from pathlib import Path
from typing import Any

from graphgen.executor.pack import SHOWN_OF_EXPERIMENTS
from graphgen.model.base import Record
from graphgen.model.contracts import Contract, Result
from graphgen.model.experiments import Experiment
from graphgen.model.findings import Finding, GateResult, Position
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.trials import Trial
from graphgen.views.safe_summaries import safe_summary

Data = dict[str, Any]

_EXPERIMENT = (*SHOWN_OF_EXPERIMENTS, "variants", "open_details")
_TASK_RESULT = ("status", "reason", "evidence", "waits_for", "seconds")
_GATES = (
    "structure",
    "duplicate-padding",
    "claim-coverage",
    "category-balance",
    "grounding",
    "contracts",
    "tolerance",
    "free-credit",
)
"""The findings of any other may quote the reference's code or a hidden answer."""
_COUNTING_GATES = ("reference", "discrimination", "mutation", "trials")
"""Their notes are only counts, once they have reached a decision."""


def shown_fields(record: Contract | Experiment, *, hidden: bool) -> Data:
    return _only(record, allowed(record), hidden)


def shown_result(result: TaskResult, check: Contract | None, *, hidden: bool) -> Data:
    if not hidden and any(each.against == "reference" for each in result.measurements):
        # A relative band would give the reference's number away too.
        unknown = {"reported": None, "band": None}
        kept = (m.model_copy(update=unknown) if m.against == "reference" else m for m in result.measurements)
        result = result.model_copy(update={"measurements": tuple(kept)})
    known = check is not None and bool(check.public)
    return _only(result, (*_TASK_RESULT, "measurements") if known else _TASK_RESULT, hidden)


def _only(record: Record, names: tuple[str, ...], hidden: bool) -> Data:
    """These fields, with the names of the rest under `withheld`."""
    fields = record.plain()
    withheld = [] if hidden else [key for key in fields if key not in names]
    return {key: fields[key] for key in fields if key not in withheld} | ({"withheld": withheld} if withheld else {})


def allowed(record: Contract | Experiment) -> tuple[str, ...]:
    if isinstance(record, Contract):
        return ("kind", "seconds", *record.public)
    return _EXPERIMENT


def shown_finding(finding: Finding, folder: GraphFolder, *, hidden: bool) -> Data:
    checks = (folder.tree.by_id[name].task.check for name in finding.tasks if name in folder.tree.by_id)
    # A function's tolerance is judged against the size of its hidden answers.
    sized = finding.gate == "tolerance" and not all(isinstance(check, Result) for check in checks)
    if hidden or (finding.gate in _GATES and not sized):
        position = finding.position and _within(folder, finding.position)
        places = {"position": position, "related": tuple(_within(folder, place) for place in finding.related)}
        return finding.model_copy(update=places).model_dump(exclude_none=True)
    message = safe_summary(finding)
    return finding.model_dump(include={"gate", "severity", "tasks", "claims"}) | {"message": message, "withheld": True}


def _within(folder: GraphFolder, position: Position) -> Position:
    """Where the graph lies on its author's machine is nothing to a reader."""
    file = Path(position.file).resolve()
    if file.is_relative_to(root := folder.path.resolve()):
        return position.model_copy(update={"file": file.relative_to(root).as_posix()})
    return position.model_copy(update={"file": file.name if Path(position.file).is_absolute() else position.file})


def shown_gate(name: str, result: GateResult, *, hidden: bool) -> Data:
    """A gate that broke may have put a traceback of the graph's own code in its note."""
    safe = result.status in ("skipped", "not-applicable") or (name in _GATES and result.status != "error")
    safe = safe or (name in _COUNTING_GATES and result.status in ("passed", "failed"))
    return {"name": name, "status": result.status, "note": result.note if hidden or safe else None}


def shown_trial(trial: Trial, *, hidden: bool) -> Data:
    """Its tasks' `detail` may hold hidden cases, and their `code` is a solution."""
    facts = trial.model_dump(include={"paper", "level", "solver", "score", "confirmed_score", "regraded", "date"})
    tasks = [{"id": name, **_only(task, ("status", "reason"), hidden)} for name, task in trial.tasks.items()]
    return facts | {"tasks": tasks, "possibly_unfair": trial.possibly_unfair}
