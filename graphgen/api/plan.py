"""`graphgen plan`: tasks, run, score and summarize."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from graphgen.agents import PROVIDERS, open_provider
from graphgen.agents.env_file import variables_from
from graphgen.errors import GraphgenError
from graphgen.evaluation.judging.judge import enqueue, read_rubric
from graphgen.evaluation.judging.queue import Tally, Verdicts, disagreement_notes, read_queue, tally, verdicts_of
from graphgen.evaluation.plans import summary
from graphgen.evaluation.plans.jsonl import NumberedRecord, read_lines, some, unique, write_lines
from graphgen.evaluation.plans.records import Gold, PlanTask, Prediction, Score
from graphgen.evaluation.plans.rule import plan_by_rule
from graphgen.evaluation.plans.running import Planner, PlanRun, run_tasks
from graphgen.evaluation.plans.scoring import gaps, score_all
from graphgen.evaluation.plans.template import plan_by_template
from graphgen.evaluation.spreadsheet import write_table
from graphgen.files import write_file

_MARKDOWN = (".md", ".markdown")
_BASELINES = {"rule": plan_by_rule, "template": plan_by_template}


@dataclass(frozen=True)
class PlanTasks:
    tasks: tuple[PlanTask, ...]
    gold: tuple[Gold, ...]
    gold_file: Path | None
    notes: tuple[str, ...]


@dataclass(frozen=True)
class PlanScores:
    scores: tuple[Score, ...]
    prose: Tally
    review_file: Path | None
    notes: tuple[str, ...]


def plan_tasks(
    sources: str | Path | Sequence[str | Path] = (),
    *,
    out: str | Path,
    gold: str | Path | None = None,
    library: str | Path | None = None,
) -> PlanTasks:
    """Write tasks and gold plans from graphs or Markdown question sets, or else from the whole library."""
    from graphgen.library import published
    from graphgen.library.suites import expand

    out, notes = Path(out), list[str]()
    gold, named = Path(gold or _beside(out, "gold.jsonl")), _paths(sources)
    _require_distinct([out, gold], named)
    made = [
        pair
        for source in map(Path, expand(named, library) or published(library))
        for pair in _tasks_from(source, library, notes)
    ]
    if not made:
        fix = "Name a graph whose results need other tasks, or a Markdown question set."
        raise GraphgenError("there is nothing to make tasks from", fix=fix)
    tasks, golds = unique(task for task, _ in made), [plan for _, plan in made]
    guessed = [plan.task_id for plan in golds if plan.heuristic]
    if len(guessed) == len(golds) and gold.exists():
        notes.append(f"no question gives its stages, so {gold} is left as it is")
        golds = []
    elif guessed:
        bare = f"questions that give no stages, whose gold plans are heuristic and need review ({len(guessed)})"
        notes.append(f"{bare}: {some(guessed)}")
    if golds:
        write_lines(gold, golds, whole=True)
    write_lines(out, tasks)
    return PlanTasks(tuple(tasks), tuple(golds), gold if golds else None, tuple(notes))


def plan_run(
    tasks: str | Path,
    *,
    provider: str,
    out: str | Path,
    url: str | None = None,
    fields: Mapping[str, Any] | None = None,
    free_text: bool = False,
    name: str | None = None,
    timeout: float = 120,
    jobs: int = 1,
    env_file: str | Path | None = None,
    on_result: Callable[[Prediction], None] | None = None,
) -> PlanRun:
    """Ask `rule`, `template`, `api` or `PROVIDER/MODEL` for a plan for each task. Calling it again resumes."""
    if not 0 < timeout <= 86_400 or jobs < 1:
        raise GraphgenError("the time-out must be above 0 and at most a day, and the jobs at least 1")
    _require_distinct([Path(out)], [Path(tasks), *_paths(env_file or ())])
    notes: list[str] = []
    listed = unique(read_lines(Path(tasks), PlanTask, notes))
    with variables_from(env_file):
        planner = _planner(provider.strip(), url, dict(fields or {}), free_text, timeout)
    planner = replace(planner, name=(name or "").strip() or planner.name)
    ran = run_tasks(listed, planner, Path(out), seconds=timeout, jobs=jobs, on_result=on_result)
    return replace(ran, notes=tuple(notes))


def plan_score(
    predictions: str | Path | Sequence[str | Path],
    gold: str | Path,
    *,
    out: str | Path,
    tasks: str | Path | None = None,
    review: str | Path | None = None,
    judge: str | None = None,
    judge_url: str | None = None,
    rubric: str | Path | None = None,
    env_file: str | Path | None = None,
) -> PlanScores:
    """Write a score for each task, with no model. What needs reading goes to the `review` queue and any `judge`."""
    out, files, notes = Path(out), _paths(predictions), list[str]()
    review = Path(review or _beside(out, "review.tsv"))
    _require_distinct([out, review], [*files, *map(Path, filter(None, (gold, tasks, rubric, env_file)))])
    criteria = read_rubric(rubric, judge)
    with variables_from(env_file):
        model = open_provider(judge, base_url=judge_url, retries=2) if judge else None
    golds = unique(read_lines(Path(gold), Gold, notes))
    asked = {task.task_id: task for task in unique(read_lines(Path(tasks), PlanTask, notes))} if tasks else {}
    plans = unique((entry for file in files for entry in read_lines(file, Prediction, notes)), _provider_and_task)
    scored = score_all(plans, golds, asked, notes)
    notes += gaps(scored.scores)
    rows = enqueue(review, scored.prose, model, notes, criteria) if scored.prose else {}
    write_lines(out, scored.scores, whole=True)
    prose = tally([item.id for item in scored.prose], verdicts_of(rows))
    return PlanScores(scored.scores, prose, review if scored.prose else None, tuple(notes))


def plan_summarize(
    scores: str | Path | Sequence[str | Path], *, out: str | Path | None = None, review: str | Path | None = None
) -> summary.Summary:
    """Summarize scores, with the verdicts in the `review` queue beside them. Writes summary.csv and .md into `out`."""
    files, notes = _paths(scores), list[str]()
    rows = unique((entry for file in files for entry in read_lines(file, Score, notes)), _provider_and_task)
    verdicts: dict[str, Verdicts] = {}
    for queue in [Path(review)] if review else filter(Path.exists, (_beside(file, "review.tsv") for file in files)):
        verdicts |= verdicts_of(queued_rows := read_queue(queue))
        notes += disagreement_notes(queued_rows)
    queued = {score.review_id for score in rows if score.review_id}
    if absent := sorted(queued - verdicts.keys()):
        notes.append(f"texts that are not in the review queue, and so await review ({len(absent)}): {some(absent)}")
    if stray := sorted(name for name in verdicts.keys() - queued if verdicts[name].review):
        notes.append(f"verdicts on other texts than these, which are not counted ({len(stray)}): {some(stray)}")
    result = summary.summarize(rows, verdicts, [*notes, *gaps(rows)])
    if out is not None:
        write_table(Path(out) / "summary.csv", summary.COLUMNS, (group.cells() for group in result.groups))
        write_file(Path(out) / "summary.md", summary.markdown(result))
    return result


def _tasks_from(
    source: str | Path, library: str | Path | None, notes: list[str]
) -> Sequence[tuple[NumberedRecord[PlanTask], Gold]]:
    from graphgen.evaluation.plans.deriving import derive
    from graphgen.evaluation.plans.questions import convert
    from graphgen.library import open_for_run

    if Path(source).suffix.lower() in _MARKDOWN:
        return list(convert(Path(source), notes))
    folder = open_for_run(source, library, draft=True)
    made = [(NumberedRecord(str(source), task, ""), gold) for task, gold in derive(folder)]
    if not made:
        notes.append(f"{folder.graph.id} gives no tasks: none of its results or methods needs another task")
    return made


def _planner(provider: str, url: str | None, fields: dict[str, Any], free_text: bool, seconds: float) -> Planner:
    if "/" in provider:
        from graphgen.evaluation.plans.asking import plan_by_model

        model = open_provider(provider, base_url=url, options=fields, seconds=seconds + 1, retries=2)
        name = f"{model.name} (free text)" if free_text else model.name
        return Planner(name, partial(plan_by_model, model, free_text=free_text), [model.name, fields, free_text])
    if provider.lower() == "api" and not free_text:
        from graphgen.evaluation.plans.endpoint import Endpoint

        return Planner("api", Endpoint(url, fields, seconds), ["api", fields])
    if (baseline := provider.lower()) in _BASELINES and not (free_text or url or fields):
        return Planner(baseline, _BASELINES[baseline], [baseline], baseline=True)
    if provider.lower() in ("api", *_BASELINES):
        raise GraphgenError("--free-text is for a model, and --url and --field are for api or a model")
    fix = f"Use rule, template, api, or PROVIDER/MODEL, where PROVIDER is one of: {', '.join(PROVIDERS)}."
    raise GraphgenError(f'there is no provider "{provider}"', fix=fix)


def _provider_and_task(line: Prediction | Score) -> tuple[str, str]:
    return line.provider, line.task_id


def _paths(given: str | Path | Sequence[str | Path]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | Path) else list(map(Path, given))


def _beside(path: Path, ending: str) -> Path:
    return path.parent / f"{path.stem}.{ending}"


def _require_distinct(outputs: list[Path], inputs: list[Path]) -> None:
    taken = {path.resolve() for path in inputs}
    for path in outputs:
        if path.resolve() in taken or path.is_dir():
            problem = "this is a folder" if path.is_dir() else "writing here would replace another file of this command"
            raise GraphgenError(problem, where=str(path), fix="Name another file.")
        taken.add(path.resolve())
