"""Rejects any credit for an empty submission, and too much for one that returns constants and recites the paper.

Each contract is tried by itself against an empty folder, the graph's own starter/, and stubs that return a constant or
the paper's numbers. None may pass a `function` or `pytest` contract. The reciter is taken to pass every `command`,
`exists` and `artifact` contract, since it is shown them whole. Its score is then worked out with the edges enforced.

Nor may a contract be passed by returning an argument, by a table of the examples, by code or answers that the solver is
given, or by wrong values of the right shape. Variants must be more than constants, or the paper's numbers shifted or
scaled by a parameter that no tested function sees. An absolute band must be small beside the reference's numbers.

A finding with no reference is put to built-in fabricators, and what each would earn is reported.
"""

from collections.abc import Iterator
from math import fsum

from graphgen.executor.evidence import evidence_for
from graphgen.executor.grading import Grading
from graphgen.gates.dynamic import fabrication, guessing, reciter, runner
from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, error, listed, over, rounded
from graphgen.gates.static.dependencies import behind
from graphgen.gates.static.solver_text import Given, pieces
from graphgen.model.contracts import Contract, Result
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node

_PASSED, _FAILED = TaskResult(status="passed"), TaskResult(status="failed")
_HARDER = "Make its contract one that only the real work can pass."


def check(subject: Subject) -> GateOutcome:
    subject.progress("free-credit: trying an empty submission and a reciter")
    with runner.grading(subject) as base:
        empty = runner.submitted(subject, base, None)
        recited = dict(runner.in_parallel(base, lambda each: (each[0].id, _recite(base, *each)), subject.checked))
        pack = Given(list(pieces(subject.folder)), subject.policy.leakage)
        found = runner.in_parallel(
            base, lambda each: [*each[1].shortcuts(subject, base, each[0], pack)], subject.checked
        )
        easy = [fault for faults in found for fault in faults]
        easy += guessing.faults(subject, base, pack)
        fabricated = fabrication.check(subject, base)
        begun = runner.submitted(subject, base, "starter") if (subject.folder.path / "starter").is_dir() else {}
    free, stubbed, given = (_passed(subject, results) for results in (empty, recited, begun))
    earned = _unblocked(subject, stubbed)
    facts = fabricated.facts | {
        "empty": _weight(_unblocked(subject, free)),
        "reciter": _weight(earned),
        "reciter_unblocked": _weight(stubbed),
    }
    faults = [*_given_away(free, stubbed, given), *_recited(subject, earned, stubbed), *easy, *fabricated.faults]
    ungraded = runner.ungraded(
        subject, {t: r for each in (empty, begun, recited) for t, r in each.items() if r.status == "error"}
    )
    if ungraded:
        return GateOutcome([*faults, *ungraded], facts, "some tasks could not be graded", "error")
    note = f"an empty submission scores {facts['empty']:.0%}, a reciter {facts['reciter']:.1%}"
    return GateOutcome(faults, facts, "; ".join(filter(None, [note, fabricated.note])))


def _recite(base: Grading, leaf: Node, contract: Contract) -> TaskResult:
    symbols = contract.tested(base.folder)
    if contract.proves == "form":
        return _PASSED
    if own := contract.recite(base, leaf):
        return own
    if not isinstance(contract, Result):
        stubs = [reciter.files(symbols, [({}, constant)], objects=True) for constant in (0, 1, [0])]
        return reciter.best(base, leaf, stubs)
    # A command can be made to write any numbers, so only variants stand in a reciter's way.
    if not symbols:
        return _FAILED if evidence_for(base.folder, contract).confirmed else _PASSED
    return reciter.best(base, leaf, [reciter.files(symbols, contract.recitation(base.folder))])


def _passed(subject: Subject, results: dict[str, TaskResult]) -> list[Node]:
    return [leaf for leaf in subject.leaves if results.get(leaf.id, _FAILED).status == "passed"]


def _unblocked(subject: Subject, passed: list[Node]) -> list[Node]:
    blocked = behind(subject.folder.tree, set(subject.leaves).difference(passed))
    return [leaf for leaf in passed if leaf not in blocked]


def _weight(leaves: list[Node]) -> float:
    return rounded(fsum(leaf.weight for leaf in leaves))


def _given_away(free: list[Node], stubbed: list[Node], given: list[Node]) -> Iterator[Fault]:
    for leaf in free:
        yield error(leaf, ("check",), f'an empty submission passes "{leaf.id}"', _HARDER)
    for leaf in stubbed:
        if leaf.proves == "behaviour" and leaf not in free:
            fix = "Check it on hidden arguments whose answers differ from each other and from the examples."
            yield error(leaf, ("check",), f'a stub that returns a constant passes "{leaf.id}"', fix)
    for leaf in given:
        if leaf.task.check and leaf.task.check.in_process:
            message = f'"{leaf.id}" passes when its block is left empty, as it is in starter/'
            yield error(leaf, ("check",), message, "Remove the task, or add a test that needs its code.")
        elif leaf.proves != "form" and leaf not in free:
            fix = "Take that work out of starter/, or remove the task."
            yield error(leaf, ("check",), f'starter/ passes "{leaf.id}" as it is', fix)


def _recited(subject: Subject, earned: list[Node], stubbed: list[Node]) -> Iterator[Fault]:
    policy = subject.policy.free_credit
    if over(score := fsum(leaf.weight for leaf in earned), policy.most_recited):
        reciting = "" if subject.folder.graph.origin == "composed" else " and reciting the paper"
        message = f"returning constants{reciting} scores {score:.1%}; the limit is {policy.most_recited:.0%}"
        fix = "Lower the weight of `command`, `exists` and `artifact` tasks, and let results need a tested method."
        yield _about(earned, message, fix, is_error=True)
    results = [leaf for leaf in stubbed if leaf.proves == "result"]
    too_much = over(fsum(leaf.weight for leaf in stubbed), policy.most_recited_unblocked)
    if too_much or set(results).difference(earned):
        score = fsum(leaf.weight for leaf in (stubbed if too_much else results))
        message = f"a solver who has passed the tasks before them can earn {score:.1%} of the score by reciting"
        fix = "Give each experiment a `vary` (with a reference), or each result the functions that it `uses`."
        yield _about(stubbed if too_much else results, message, fix, is_error=too_much)


def _about(leaves: list[Node], message: str, fix: str, *, is_error: bool) -> Fault:
    ordered = sorted(leaves, key=lambda leaf: -leaf.weight)
    names = tuple(leaf.id for leaf in ordered)
    return Fault(
        message,
        f"It passes {listed(names)}. {fix}",
        Spot(ordered[0].path),
        names,
        severity="error" if is_error else "warning",
    )
