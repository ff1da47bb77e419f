"""`graphgen review`."""

from dataclasses import dataclass
from pathlib import Path

from graphgen.agents import open_provider
from graphgen.agents.env_file import variables_from
from graphgen.errors import GraphgenError
from graphgen.evaluation.judging.judge import enqueue, read_rubric
from graphgen.evaluation.judging.queue import Tally, Verdicts, tally, verdicts_of
from graphgen.evaluation.judging.submission import judged_items, run_of
from graphgen.library import open_for_run
from graphgen.model.results import Run


@dataclass(frozen=True)
class Review:
    tasks: dict[str, Verdicts]
    """Every `judged` task."""
    prose: Tally
    run: Run | None
    """As it was measured. No verdict changes it."""
    notes: tuple[str, ...]


def review(
    graph: str | Path,
    submission: str | Path,
    *,
    queue: str | Path,
    run: str | Path | None = None,
    judge: str | None = None,
    judge_url: str | None = None,
    rubric: str | Path | None = None,
    env_file: str | Path | None = None,
    name: str | None = None,
    library: str | Path | None = None,
) -> Review:
    """Queue a submission's answers to a graph's `judged` tasks, and read back the verdicts so far."""
    folder, submission, notes = open_for_run(graph, library, draft=True), Path(submission), list[str]()
    items = judged_items(folder, submission, name or str(submission.resolve()))
    if Path(queue).resolve().is_relative_to(submission.resolve()):
        fix = "Keep the queue elsewhere: a solver could have written verdicts here."
        raise GraphgenError("the review queue is inside the submission", where=str(queue), fix=fix)
    measured = run_of(Path(run), folder, submission) if run else None
    criteria = read_rubric(rubric, judge)
    with variables_from(env_file):
        model = open_provider(judge, base_url=judge_url, retries=2) if judge else None
    verdicts = verdicts_of(enqueue(Path(queue), list(items.values()), model, notes, criteria))
    prose = tally([item.id for item in items.values()], verdicts)
    return Review({task: verdicts[item.id] for task, item in items.items()}, prose, measured, tuple(notes))
