"""How a run is to be made."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from graphgen.model.results import TaskResult


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    seed: int | None = None
    """A fresh one if left out, or that of the run being resumed."""
    jobs: int | None = None
    sandbox: str | None = None
    folder: Path | None = None
    """Where results and logs are written as they come. A run that is already there is resumed; errors are retried."""
    runs: Path | None = None
    """In place of `folder`: make one under this, or resume there the same run if it is unfinished."""
    hidden: Collection[Path] = ()
    """Folders to leave out of the frozen copy, should they lie in the submission."""
    draft: bool = False
    full: bool = False
    """Also run each experiment's `full` setting, and hold it to the paper."""
    only: Collection[str] | None = None
    """Grade just these leaves. The others are `unchecked`, and hold nothing up."""
    ignore_edges: bool = False
    stop_early: bool = False
    """Start nothing more once a task has not passed. What is left is `unchecked`."""
    seconds: float | None = None
    """A cap on the time of each call to the submission."""
    always_knockout: bool = False
    """Knock out what a result `uses` even when variants have confirmed it."""
    shown_only: bool = False
    """Use nothing hidden: no hidden or drawn cases, graph's tests or reference."""
    on_start: Callable[[Callable[[], None]], None] | None = None
    """Is given a function with which any thread can end the run. What is not yet graded is then an error."""
    on_result: Callable[[str, TaskResult], None] | None = None
