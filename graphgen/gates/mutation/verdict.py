"""Try the faults, and turn what became of them into findings."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial

from graphgen.gates.dynamic import runner
from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, over
from graphgen.gates.mutation.outcomes import MutantOutcome, MutantRunner, outcome_of
from graphgen.gates.mutation.plan import PlannedMutant, trials
from graphgen.model.tree import Node


def check(subject: Subject) -> GateOutcome:
    baseline = runner.reference_run(subject, runner.FIRST_SEED)
    if any(baseline.tasks[leaf.id].status != "passed" for leaf, _ in subject.checked):
        return GateOutcome(note="the reference must pass every task first", unfinished="skipped")
    planned = trials(subject)
    if not planned:
        return GateOutcome(note="the tested code holds no Python that a fault can be put into", unfinished="skipped")
    outcomes = _outcomes(subject, planned, partial(MutantRunner, baseline=baseline, policy=subject.policy.mutation))
    counts = Counter(outcome.state for outcome in outcomes)
    changing = counts["caught"] + counts["survived"]
    if not changing and not counts["unprobed"]:
        return GateOutcome(
            note=f"none of {len(outcomes)} faults changed any behaviour that is checked", unfinished="skipped"
        )
    lax = _lax_tasks(subject, planned, outcomes)
    lax_overall = over(subject.policy.mutation.least_caught * changing, counts["caught"])
    faults = [
        _fault(trial, outcome, is_error=trial.tasks in lax or (lax_overall and outcome.state == "survived"))
        for trial, outcome in zip(planned, outcomes, strict=True)
        if outcome.state not in ("caught", "unchanged")
    ]
    facts = {"mutants": len(outcomes), "changing": changing}
    facts |= {state: counts[state] for state in ("caught", "survived", "doubtful", "unprobed", "unchanged")}
    doubtful = f"; {counts['doubtful']} more missed, perhaps outside the domain" if counts["doubtful"] else ""
    note = f"{counts['caught']} of {changing} faults that change behaviour caught ({len(outcomes)} tried{doubtful})"
    return GateOutcome(faults, facts, note)


def _outcomes(subject: Subject, planned: list[PlannedMutant], mutants: partial[MutantRunner]) -> list[MutantOutcome]:
    outcomes: list[MutantOutcome] = []
    with runner.grading(subject) as base:
        for outcome in runner.in_parallel(base, partial(outcome_of, mutants(base)), planned):
            if not len(outcomes) % 10:
                subject.progress(f"mutation: fault {len(outcomes) + 1} of {len(planned)}")
            outcomes.append(outcome)
    return outcomes


def _lax_tasks(subject: Subject, planned: list[PlannedMutant], outcomes: list[MutantOutcome]) -> set[tuple[Node, ...]]:
    """Tasks that share some code answer for it together."""
    policy, counts = subject.policy.mutation, defaultdict[tuple[Node, ...], Counter[str]](Counter)
    for trial, outcome in zip(planned, outcomes, strict=True):
        counts[trial.tasks][outcome.state] += 1

    def missing(count: Counter[str]) -> Iterator[bool]:
        yield over(policy.least_caught_by_task * (count["caught"] + count["survived"]), count["caught"])
        yield over(policy.least_caught_unprobed * (count["caught"] + count["unprobed"]), count["caught"])

    return {tasks for tasks, count in counts.items() if tasks[0].proves == "behaviour" and any(missing(count))}


def _fault(trial: PlannedMutant, outcome: MutantOutcome, *, is_error: bool) -> Fault:
    if outcome.task.proves == "result":
        fix = f"With it, {outcome.witness}. Give the experiment a `vary`, narrow the tolerance, or check that number."
    elif outcome.state == "unprobed":
        fix = "If that changes what the code does, add a test that shows it."
    elif outcome.state == "doubtful":
        fix = f"It shows on {outcome.witness}. If such arguments are valid, add a hidden case like that."
    else:
        fix = f"It shows on {outcome.witness}. Add a hidden case like that, widen `draw`, or raise `draws`."
    node = trial.mutant.node
    return Fault(
        f'"{outcome.task.id}" still passes with {trial.mutant.change}',
        fix,
        Spot(file=trial.mutant.file, line=node.lineno, column=node.col_offset + 1),
        (outcome.task.id,),
        related=(Spot((*outcome.task.path, "check")),),
        severity="error" if is_error and outcome.state != "doubtful" else "warning",
    )
