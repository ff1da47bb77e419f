"""Grade every leaf, in a second pass too if the machine may have spoilt the first."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from functools import partial

from graphgen.executor.grading import Grading
from graphgen.executor.leaf import grade
from graphgen.executor.once import Once
from graphgen.executor.schedule import schedule
from graphgen.executor.second_try import FirstPass
from graphgen.executor.submission import holds_module, required_modules
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node

_SETTLED = ("passed", "failed", "unearned")


def grade_in_passes(
    open_pass: Callable[[], Grading],
    finished: Mapping[str, TaskResult],
    pool: Executor,
    jobs: int,
    cleanup: ExitStack,
) -> Iterator[tuple[str, TaskResult]]:
    """Each leaf's result, once. `open_pass` gives a fresh grading, whose workers `cleanup` ends."""
    first, given = FirstPass(), dict[str, TaskResult]()
    grading = open_pass()
    tree, options = grading.folder.tree, grading.options
    for task, result in schedule(tree, options, finished, partial(_grade, grading, first), pool, jobs):
        if result.status in _SETTLED or not first.disturbed:
            given[task] = result
            yield task, result
    if len(given) < len(tree.leaves):
        cleanup.close()
        # One task at a time, so that none is short of what another has taken.
        again = schedule(tree, options, {**finished, **given}, partial(_grade, open_pass(), None), pool, 1)
        yield from ((task, result) for task, result in again if task not in given)


def _grade(grading: Grading, first: FirstPass | None, leaf: Node) -> TaskResult:
    with first.applied() if first else nullcontext():
        result = grade(grading, leaf)
        if result.status in ("failed", "unearned") and grading.site.drift:
            return _control(grading, leaf) or result
        return result


def _control(grading: Grading, leaf: Node) -> TaskResult | None:
    """An error, if the reference cannot pass either in an environment that is not the published one."""
    folder, reference = grading.folder, grading.reference
    if reference is None or folder.reference is None:
        return None
    # A composed graph's reference may hold only the borrowed parts.
    if not all(holds_module(folder.reference, module) for module in required_modules(folder, [leaf])):
        return None
    control = grade(grading.once.get("control", lambda: replace(grading, submission=reference, once=Once())), leaf)
    if control.status == "passed":
        return None
    reason = f"the reference cannot pass here either, as {grading.site.drift}"
    return TaskResult(status="error", reason=reason, detail=f"{control.reason}\n{control.detail}")
