"""Rejects a graph that no blind solver has nearly solved, if the policy is strict, and reports what they made of it.

No other gate can see that a task is unfair, or that it can be passed without the paper. A task that a solver missed
though it had the paper is listed as possibly unfair, with what the solver gave beside what was expected. A trial that
was edited, or is of another version, is not believed.
"""

from collections.abc import Iterator
from textwrap import shorten
from typing import Literal

from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, counted, over, warning
from graphgen.model.trials import TrialRecord, trials_of


def check(subject: Subject) -> GateOutcome:
    record, least = trials_of(subject.folder), subject.policy.trials.least_blind_score
    best, without = record.best(paper=True), record.best(paper=False)
    severity: Literal["error", "warning"] = "error" if least else "warning"
    faults = [
        Fault(f"{file} {why}", "Restore the record.", Spot(file=file, line=1), severity=severity)
        for file, why in record.doubts
    ]
    faults += _possibly_unfair(subject, record)
    if over(least, best or 0):
        found = "no blind solver has tried this version" if best is None else f"the best blind score is {best:.3g}"
        fix = "Run `graphgen trial GRAPH --paper PAPER`, and mend what it finds unfair."
        faults.append(Fault(f"{found}, and the policy asks for a blind score of {least:g}", fix))
    facts = {
        "trials": len(record.current),
        "possibly_unfair": sorted(record.possibly_unfair()),
        "not_needing_paper": record.not_needing_paper(),
    }
    scores = [
        f"{score:.2f} {how}" for score, how in ((best, "with the paper"), (without, "without it")) if score is not None
    ]
    note = ", ".join([counted(len(record.current), "trial"), *scores]) if record.current else "no trials"
    return GateOutcome(faults, facts, note)


def _possibly_unfair(subject: Subject, record: TrialRecord) -> Iterator[Fault]:
    for task, trials in record.possibly_unfair().items():
        if leaf := subject.folder.tree.by_id.get(task):
            tried = sum(each.paper and task in each.tasks for each in record.current)
            missed = trials[-1].tasks[task]
            share = f"{len(trials)} of {counted(tried, 'blind solver')}"
            message = f'"{task}" may be unfair, since {share} missed it: {missed.reason}'
            fix = (
                f"{shorten(missed.detail, 500, placeholder=' ...')} If the paper allows the solver's reading, state"
                " yours in `details`; if the reference is not the paper's method, mend it."
            )
            yield warning(leaf, ("check",), message, fix.strip())
