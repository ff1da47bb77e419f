"""`graphgen run`."""

from collections.abc import Callable
from pathlib import Path

from graphgen.executor import RunOptions, execute
from graphgen.files import cache_folder
from graphgen.library import open_for_run
from graphgen.model.levels import at_level
from graphgen.model.results import Run, TaskResult


def run(
    graph: str | Path,
    submission: str | Path,
    *,
    library: str | Path | None = None,
    draft: bool = False,
    full: bool = False,
    level: str = "guided",
    seed: int | None = None,
    out: str | Path | None = None,
    jobs: int | None = None,
    sandbox: str | None = None,
    on_result: Callable[[str, TaskResult], None] | None = None,
) -> Run:
    """Score a submission. Calling it again resumes a run that was cut short, and retries only tasks in `error`."""
    options = RunOptions(
        seed=seed,
        jobs=jobs,
        sandbox=sandbox,
        folder=Path(out) if out else None,
        runs=cache_folder("runs"),
        draft=draft,
        full=full,
        on_result=on_result,
    )
    return execute(at_level(open_for_run(graph, library, draft=draft), level), Path(submission), options)
