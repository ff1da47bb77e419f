"""Grade a submission against a graph, from freezing it to the score."""

import errno
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from graphgen.errors import GraderError, GraphgenError
from graphgen.executor.evidence import is_weak
from graphgen.executor.grading import Grading
from graphgen.executor.journal import open_journal
from graphgen.executor.options import RunOptions
from graphgen.executor.pack import shown
from graphgen.executor.passes import grade_in_passes
from graphgen.executor.program import Program
from graphgen.executor.run_environment import RunEnvironment, scratch_folder
from graphgen.executor.submission import FrozenSubmission, freeze_submission
from graphgen.model.contracts import Contract
from graphgen.model.faults import require_sound
from graphgen.model.fidelity import fidelity_of
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Run, TaskResult
from graphgen.model.tree import Tree
from graphgen.sandbox import choose

_DEFAULT = RunOptions()


@contextmanager
def _machine_faults() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.ENOMEM, errno.EMFILE, errno.ENFILE):
            raise
        fix = "No score was stored. Mend that (TMPDIR chooses the disk that is worked on), and run this again."
        raise GraderError(f"the grader's machine failed: {error.strerror}", fix=fix) from error


@_machine_faults()
def execute(folder: GraphFolder, submission: Path, options: RunOptions = _DEFAULT) -> Run:
    """Raises only when nothing can be graded at all; any other fault of the grader is a task in `error`."""
    started = time.monotonic()
    require_sound(folder)
    if not submission.is_dir():
        raise GraphgenError("there is no such folder", where=str(submission), fix="Name the submission's folder.")
    digest, fidelity = folder.digest, fidelity_of(folder)
    folder = replace(folder, graph=shown(folder)) if options.shown_only else folder
    folder = _at_full_size(folder) if options.full else folder
    environment = folder.graph.environment
    sandbox = choose(options.sandbox, image=environment.image, gpus=environment.gpus)
    with ExitStack() as stack:
        site = RunEnvironment(folder, sandbox, stack.enter_context(scratch_folder()))
        submitted = _freeze(site, submission, options)
        journal = stack.enter_context(open_journal(options, folder, digest, submitted.snapshot, sandbox.name))
        cleanup, gradings = stack.enter_context(ExitStack()), list[Grading]()

        def open_pass() -> Grading:
            gradings.append(open_grading(site, partial(_installed, site, submitted), options, journal.seed, cleanup))
            return gradings[-1]

        jobs = options.jobs or max(1, min(8, (os.cpu_count() or 1) // environment.limits.cpus))
        pool = stack.enter_context(ThreadPoolExecutor(jobs))
        # Before the pool is waited for, so that an interrupt ends the tasks in flight.
        stack.callback(site.stop)
        if options.on_start:
            options.on_start(site.stop)
        results = {}
        for task, result in grade_in_passes(open_pass, journal.finished, pool, jobs, cleanup):
            results[task] = result
            journal.record(task, result)
            if options.on_result:
                options.on_result(task, result)
        run = Run(
            format=1,
            graph=folder.graph.id,
            digest=digest,
            submission=submitted.snapshot.digest,
            seed=journal.seed,
            sandbox=sandbox.name,
            packages=site.packages or journal.packages(),
            draft=options.draft or options.shown_only or folder.unvouched is not None,
            fidelity=fidelity,
            full=options.full,
            level=folder.level,
            seconds=round(time.monotonic() - started, 3),
            notes=tuple(dict.fromkeys(_notes(site, submitted, gradings, results))),
            folder=journal.folder and str(journal.folder),
            tasks={leaf.id: results[leaf.id] for leaf in folder.tree.leaves},
            **_scores(folder.tree, results),
        )
        journal.finish(run)
    return run


def _at_full_size(folder: GraphFolder) -> GraphFolder:
    """With the GPUs and the memory that the `full` settings ask for."""
    settings, environment = (
        [each.full for each in folder.graph.experiments.values() if each.full],
        folder.graph.environment,
    )
    if not settings:
        raise GraphgenError("no experiment of this graph has a `full` setting", fix="Run it without --full.")
    memory = max(environment.limits.memory_mb, *(each.memory_mb or 0 for each in settings))
    larger = {
        "gpus": max(environment.gpus, *(each.gpus for each in settings)),
        "limits": environment.limits.model_copy(update={"memory_mb": memory}),
    }
    return replace(folder, graph=folder.graph.model_copy(update={"environment": environment.model_copy(update=larger)}))


def _freeze(site: RunEnvironment, submission: Path, options: RunOptions) -> FrozenSubmission:
    frozen = site.new_path()
    ours = (options.folder, options.runs, frozen.parent, *options.hidden)
    return freeze_submission(site.folder, submission, filter(None, ours), frozen)


def _installed(site: RunEnvironment, submitted: FrozenSubmission) -> Path:
    site.install_for(frozen := submitted.folder())
    return frozen


def open_grading(
    site: RunEnvironment, frozen: Callable[[], Path], options: RunOptions, seed: int, cleanup: ExitStack
) -> Grading:
    folder, setup = site.folder, site.folder.graph.environment.setup

    def copy_of(parts: Iterable[str]) -> Path:
        path = site.new_path()
        (path / "reference").mkdir(parents=True)
        folder.copy(parts, path)
        return path

    submission = Program(site, frozen, setup=setup)
    reference = Program(site, lambda: copy_of(["reference"]) / "reference", setup=setup)
    checks = Program(site, lambda: copy_of(["checks", "reference"]), roots=(".", "reference"))
    for program in (submission, reference, checks):
        cleanup.callback(program.close)
    answering = folder.reference is not None and not options.shown_only
    return Grading(folder, options, seed, site, submission, reference if answering else None, checks, cleanup)


def _notes(
    site: RunEnvironment, submitted: FrozenSubmission, gradings: Iterable[Grading], results: Mapping[str, TaskResult]
) -> Iterator[str]:
    yield from filter(None, [site.folder.unvouched, *site.notes, *submitted.notes])
    if any(result.status == "failed" for result in results.values()):
        yield from submitted.hints
    for grading in gradings:
        yield from grading.submission.notes
    by_kind = defaultdict[type[Contract], list[TaskResult]](list)
    for leaf in site.folder.tree.leaves:
        if leaf.task.check:
            by_kind[type(leaf.task.check)].append(results[leaf.id])
    for kind, found in by_kind.items():
        yield from kind.notes(found)


def _scores(tree: Tree, results: Mapping[str, TaskResult]) -> dict[str, object]:
    passed = {task: 1.0 for task, result in results.items() if result.status == "passed"}
    confirmed = {task: 1.0 for task in passed if not is_weak(results[task].evidence)}
    errors = {task: 1.0 for task, result in results.items() if result.status == "error"}
    score = tree.score(passed)
    return {
        "score": None if errors else score,
        "confirmed_score": None if errors else tree.score(confirmed),
        "bounds": (score, tree.score(passed | errors)),
        "groups": {task: own for task, own in tree.scores(passed).items() if task not in results},
    }
