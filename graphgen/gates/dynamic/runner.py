"""Run a graph's contracts for the gates, with fixed seeds, and remember what came of it."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from typing import Any, TypeVar

from graphgen.errors import GraderError
from graphgen.executor import RunOptions, execute
from graphgen.executor.experiment_runs import longest_run
from graphgen.executor.grading import Grading, module_of
from graphgen.executor.leaf import grade
from graphgen.executor.once import Once
from graphgen.executor.passes import grade_in_passes
from graphgen.executor.run_environment import RunEnvironment, scratch_folder
from graphgen.executor.running import open_grading
from graphgen.gates.dynamic import conditions
from graphgen.gates.dynamic.self_grading import self_grading
from graphgen.gates.framework import cache
from graphgen.gates.framework.subject import Fault, GateOutcome, Subject, warning
from graphgen.model.contracts import Result
from graphgen.model.results import Run, TaskResult
from graphgen.model.tree import Node
from graphgen.sandbox import choose

FIRST_SEED = 1
_MOST_JOBS = 16

Item = TypeVar("Item")
Made = TypeVar("Made")


@dataclass(frozen=True)
class ReferenceRun:
    seed: int
    tasks: dict[str, TaskResult]


class _AuditEnvironment(RunEnvironment):
    """An audit makes code fail hundreds of times, so it looks for damage once after each gate, not at each failure."""

    def damage(self) -> None:
        return None

    def require_whole(self) -> None:
        if damage := super().damage():
            raise GraderError(damage)


@contextmanager
def grading(subject: Subject) -> Iterator[Grading]:
    """The graph's reference and checks, kept warm while one submission after another is tried."""
    if (audit := subject.cleanup) is not None:
        yield subject.once.get("grading", lambda: audit.enter_context(grading(replace(subject, cleanup=None))))
        return
    environment = subject.folder.graph.environment
    sandbox = choose(subject.sandbox, image=environment.image, gpus=environment.gpus)
    with scratch_folder() as scratch, ExitStack() as cleanup:
        site = _AuditEnvironment(subject.folder, sandbox, scratch)
        try:
            yield open_grading(site, site.new_path, RunOptions(seed=FIRST_SEED), FIRST_SEED, cleanup)
        finally:
            site.stop()


@contextmanager
def submitting(
    base: Grading, files: Mapping[str, str], *, over_reference: bool = False, seconds: float | None = None
) -> Iterator[Grading]:
    """The same grading, of a submission made of these files."""
    with ExitStack() as cleanup:
        program = base.edited(files, cleanup, alone=not over_reference)
        yield replace(base, submission=program, once=Once(), options=replace(base.options, seconds=seconds))


def graded(base: Grading, leaf: Node, files: Mapping[str, str], *, over_reference: bool = False) -> TaskResult:
    """What a submission made of these files gets on one task."""

    def work() -> TaskResult:
        with submitting(base, files, over_reference=over_reference) as submitted:
            return grade(submitted, leaf)

    question = ["submitted", conditions.of_task(base, leaf), base.seed, files, over_reference]
    return cache.cached(question, TaskResult, work, lambda result: result.status != "error")


def in_parallel(base: Grading, work: Callable[[Item], Made], items: Iterable[Item]) -> Iterator[Made]:
    """In order, with a job for each core. An interrupt ends the work in flight."""
    pool = ThreadPoolExecutor(jobs(base))
    try:
        yield from pool.map(work, items)
    except (KeyboardInterrupt, SystemExit):
        base.site.stop()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def jobs(base: Grading) -> int:
    return max(1, min(_MOST_JOBS, (os.cpu_count() or 1) // base.folder.graph.environment.limits.cpus))


def packages(subject: Subject) -> dict[str, str]:
    with grading(subject) as base:
        return dict(base.site.runtime().packages)


def run(subject: Subject, submission: Path, **options: Any) -> Run:
    """With every edge ignored, so that each contract answers for itself."""
    chosen = RunOptions(**{"seed": FIRST_SEED, "sandbox": subject.sandbox, "ignore_edges": True, **options})
    return execute(subject.folder, submission, chosen)


def submitted(subject: Subject, base: Grading, part: str | None) -> dict[str, TaskResult]:
    """What a part of the graph's folder, or an empty one, gets on each task."""

    def rest(known: Mapping[str, TaskResult]) -> dict[str, TaskResult]:
        (nothing := base.site.new_path()).mkdir()
        only = [leaf.id for leaf, _ in subject.checked if leaf.id not in known]
        return run(subject, subject.folder.path / part if part else nothing, only=only).tasks

    question = ["folder", part and subject.folder.digest_of([part])]
    return _by_task(subject, base, question, rest, lambda result: result.status != "error")


def reference_run(subject: Subject, seed: int) -> ReferenceRun:
    """With every edge ignored. Knockouts are tried on the first seed only."""

    def rest(base: Grading, known: Mapping[str, TaskResult]) -> dict[str, TaskResult]:
        subject.progress(f"reference: running it with seed {seed}")
        options = RunOptions(seed=seed, ignore_edges=True, always_knockout=seed == FIRST_SEED)
        passes: list[Grading] = []
        with ExitStack() as cleanup, ThreadPoolExecutor(jobs(base)) as pool:

            def open_pass() -> Grading:
                first = open_grading(base.site, base.site.new_path, options, FIRST_SEED, cleanup) if passes else base
                passes.append(replace(self_grading(first, seed), options=options))
                return passes[-1]

            try:
                results = dict(grade_in_passes(open_pass, known, pool, jobs(base), cleanup))
            except (KeyboardInterrupt, SystemExit):
                base.site.stop()
                raise
        return {
            leaf.id: _timed(passes[-1], leaf, results[leaf.id]) for leaf, _ in subject.checked if leaf.id not in known
        }

    def work() -> ReferenceRun:
        with grading(subject) as base:
            tasks = _by_task(
                subject,
                base,
                ["reference", seed],
                lambda known: rest(base, known),
                lambda each: each.status == "passed",
            )
            return ReferenceRun(seed, tasks)

    return subject.once.get(("reference", seed), work)


def _timed(own: Grading, leaf: Node, result: TaskResult) -> TaskResult:
    """With the box's own time for its slowest call, which sets how long faulty code is waited for."""
    if isinstance(check := leaf.task.check, Result):
        seconds = longest_run(own, check.experiment)
    else:
        modules = map(module_of, check.tested(own.folder) if check else ())
        seconds = min(result.seconds, max((own.submission.longest.get(each, inf) for each in modules), default=inf))
    return result.model_copy(update={"seconds": seconds})


def _by_task(
    subject: Subject,
    base: Grading,
    question: list[Any],
    rest: Callable[[Mapping[str, TaskResult]], dict[str, TaskResult]],
    lasts: Callable[[TaskResult], bool],
) -> dict[str, TaskResult]:
    """`rest` is given the results that are known, and grades the rest."""
    questions = {leaf.id: [*question, conditions.of_task(base, leaf)] for leaf, _ in subject.checked}
    known = {task: each for task, asked in questions.items() if (each := cache.recall_as(asked, TaskResult))}
    fresh = rest(known) if len(known) < len(questions) else {}
    for task in questions.keys() - known.keys():
        if lasts(fresh[task]):
            cache.keep_as(questions[task], TaskResult, fresh[task])
    return {task: known.get(task) or fresh[task] for task in questions}


def remembered(
    subject: Subject, gate: str, versions: Mapping[str, str], check: Callable[[Subject], GateOutcome]
) -> GateOutcome:
    """A gate's outcome, from the last time if nothing that it depends on has changed. Failures are tried again."""
    folder = subject.folder
    # Only `free-credit` reads what a solver is told.
    unread = {"tasks", "provenance", *(() if gate == "free-credit" else ("title", "details", "open_details"))}
    tasks = [(node.path, node.task.model_dump_json(exclude=unread)) for node in folder.tree.nodes if node.path]
    files = folder.digest_of(["starter", "checks"] if gate == "discrimination" else ["starter"])
    stated = [subject.policy.model_dump_json(), folder.graph.model_dump_json(exclude=unread), tasks, files]

    def lasts(outcome: GateOutcome) -> bool:
        return not outcome.unfinished and not any(fault.severity == "error" for fault in outcome.faults)

    def work() -> GateOutcome:
        outcome = check(subject)
        require_whole(base)
        return outcome

    with grading(subject) as base:
        question = [gate, stated, sorted(versions.items()), conditions.of_graph(base)]
        return cache.cached(question, GateOutcome, work, lasts)


def require_whole(base: Grading) -> None:
    """What was kept meanwhile does no harm: it is filed under a build of the runtime that is about to be replaced."""
    assert isinstance(base.site, _AuditEnvironment)
    base.site.require_whole()


def ungraded(subject: Subject, results: Mapping[str, TaskResult]) -> list[Fault]:
    """A task in `error` is no verdict on the graph, but its author is most often the one who can mend it."""
    return [
        warning(
            subject.folder.tree.by_id[task],
            ("check",),
            f'"{task}" could not be graded: {result.reason}',
            result.detail.strip().rpartition("\n")[2][:300]
            or "Mend the graph's own code or its limits, and audit again.",
        )
        for task, result in results.items()
        if result.status == "error"
    ]
