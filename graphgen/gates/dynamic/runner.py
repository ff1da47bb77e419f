"""Run a graph's contracts for the gates, with fixed seeds, and remember what came of it."""

import functools
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from graphgen.code_digest import code_digest
from graphgen.data import mount_data
from graphgen.executor import RunOptions, execute
from graphgen.executor.grading import Grading
from graphgen.executor.once import Once
from graphgen.executor.program import Program
from graphgen.executor.run_environment import RunEnvironment, scratch_folder
from graphgen.executor.running import open_grading
from graphgen.files import write_file
from graphgen.gates.framework import cache
from graphgen.gates.framework.subject import Fault, GateOutcome, Subject, warning
from graphgen.model.overlays import without_overlays
from graphgen.model.results import Run, TaskResult
from graphgen.sandbox import choose, remove_tree

FIRST_SEED = 1
# The gates may not import these. All else keys the cache, so a new package does so without being listed.
_ABOVE_THE_GATES = ("cli", "api", "interop", "views", "evaluation", "generator", "library")
_LIBRARIES_THAT_GRADE = ("jsonschema", "networkx", "numpy", "pydantic", "pytest", "pyyaml")


@contextmanager
def grading(subject: Subject) -> Iterator[Grading]:
    """The graph's reference and checks, kept warm while one submission after another is tried."""
    environment = subject.folder.graph.environment
    sandbox = choose(subject.sandbox, image=environment.image, gpus=environment.gpus)
    with scratch_folder() as scratch, ExitStack() as cleanup:
        site = RunEnvironment(subject.folder, sandbox, scratch)
        try:
            yield open_grading(site, site.new_path, RunOptions(seed=FIRST_SEED), FIRST_SEED, cleanup)
        finally:
            site.stop()


@contextmanager
def submitting(
    base: Grading, files: Mapping[str, str], *, over_reference: bool = False, seconds: float | None = None
) -> Iterator[Grading]:
    """The same grading, of a submission made of these files."""
    root = base.site.new_path()
    (root / "reference").mkdir(parents=True)
    base.folder.copy(["reference"] if over_reference else [], root)
    for name, text in files.items():
        write_file(root / "reference" / name, text)
    setup = base.folder.graph.environment.setup if over_reference else None
    program = Program(base.site, lambda: root / "reference", setup=setup)
    try:
        yield replace(base, submission=program, once=Once(), options=replace(base.options, seconds=seconds))
    finally:
        program.close()
        remove_tree(root)


def packages(subject: Subject) -> dict[str, str]:
    with grading(subject) as base:
        return dict(base.site.runtime().packages)


def run(subject: Subject, submission: Path, **options: Any) -> Run:
    """With every edge ignored, so that each contract answers for itself."""
    chosen = RunOptions(**{"seed": FIRST_SEED, "sandbox": subject.sandbox, "ignore_edges": True, **options})
    return execute(subject.folder, submission, chosen)


def reference_run(subject: Subject, seed: int) -> Run:
    """Knockouts are tried on the first seed only."""
    question = ["reference", seed, *conditions(subject, packages(subject))]
    if known := cache.recall(question):
        return Run.model_validate_json(known)
    subject.progress(f"reference: running it with seed {seed}")
    made = run(subject, subject.folder.path / "reference", seed=seed, always_knockout=seed == FIRST_SEED)
    if not any(map(_may_be_the_machine, made.tasks.values())):
        cache.keep(question, made.model_dump_json())
    return made


def remembered(
    subject: Subject, gate: str, versions: Mapping[str, str], check: Callable[[Subject], GateOutcome]
) -> GateOutcome:
    """A gate's outcome, from the last time if nothing that it depends on has changed. Failures are tried again."""
    graph, starter = subject.folder.graph.model_dump_json(exclude={"provenance"}), subject.folder.digest_of(["starter"])
    overlays = subject.folder.digest_of(["checks"] if gate == "discrimination" else [])
    question = [gate, subject.policy.model_dump_json(), graph, starter, overlays, *conditions(subject, versions)]
    adapter = TypeAdapter(GateOutcome)
    try:
        return adapter.validate_json(cache.recall(question) or "")
    except ValidationError:
        outcome = check(subject)
    if not outcome.unfinished and not any(fault.severity == "error" for fault in outcome.faults):
        cache.keep(question, adapter.dump_json(outcome).decode())
    return outcome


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


def _may_be_the_machine(result: TaskResult) -> bool:
    return result.status in ("error", "failed")


def conditions(subject: Subject, versions: Mapping[str, str]) -> list[Any]:
    """All that a task's result depends on. Titles, weights, waivers and most overlays are not among it."""
    folder, graph = subject.folder, subject.folder.graph
    sandbox = choose(subject.sandbox, image=graph.environment.image, gpus=graph.environment.gpus)
    rivals = {f"checks/impostors/{name}" for _, check in subject.results for name in check.agreement.nearer_than}
    return [
        folder.digest_of([*without_overlays(folder, ["claims.yaml", "inputs", "checks", "reference"]), *rivals]),
        graph.model_dump_json(include={"environment", "experiments"}),
        [(leaf.id, check.model_dump_json()) for leaf, check in subject.checked],
        sorted(versions.items()),
        mount_data(folder).names,
        sandbox.name,
        _own_code(),
    ]


@functools.cache
def _own_code() -> list[str]:
    return [code_digest(_ABOVE_THE_GATES), *map(version, _LIBRARIES_THAT_GRADE)]
