"""`graphgen plan`: tasks, run, score and summarize."""

import json
import re
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.text import Text

from graphgen.cli.console import Format, FormatOption, LibraryOption, err, print_json, printable
from graphgen.cli.review import EnvFileOption, JudgeOption, JudgeUrlOption, RubricOption, print_notes, prose_line
from graphgen.errors import GraphgenError

command = typer.Typer(
    help="Ask for plans, and score them without a model.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode="markdown",
)

ReviewOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The review queue; NAME.review.tsv beside the scores if left out.")
]


@command.command("tasks")
def _tasks(
    out: Annotated[Path, typer.Option(metavar="FILE", help="Write the tasks here, as JSONL.")],
    sources: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SOURCE]...", help="Graphs or Markdown question sets; the whole library if left out."),
    ] = None,
    gold: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the gold plans here; NAME.gold.jsonl if left out.")
    ] = None,
    library: LibraryOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Derive planning tasks and gold plans from graphs, or convert a Markdown question set."""
    from graphgen.api.plan import plan_tasks

    made = plan_tasks(sources or (), out=out, gold=gold, library=library)
    print_notes(made.notes)
    layers = Counter(task.layer or "none" for task in made.tasks)
    if format is Format.JSON:
        print_json({"tasks": len(made.tasks), "gold": len(made.gold), "layers": layers, "notes": made.notes})
        return
    golds = f", and {len(made.gold)} gold plans to {made.gold_file}" if made.gold else ""
    lines = [f"Wrote {len(made.tasks)} tasks to {out}{golds}.", *(f"{n:5} {layer}" for layer, n in layers.items())]
    print(printable("\n".join(lines)))


@command.command("run")
def _run(
    tasks: Annotated[Path, typer.Option(metavar="FILE", help="The tasks.")],
    provider: Annotated[str, typer.Option(help="`rule` or `template` (offline baselines), `api`, or PROVIDER/MODEL.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The predictions, to make or to add to.")],
    url: Annotated[str | None, typer.Option(help="The planning endpoint, or a model's base URL.")] = None,
    field: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="An extra field for each request; a.b=1 nests.")
    ] = None,
    free_text: Annotated[bool, typer.Option("--free-text", help="Ask a model for prose, not for a record.")] = False,
    name: Annotated[str | None, typer.Option(help="The provider's name in predictions and reports.")] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="The longest wait for one task.")] = 120,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="How many tasks to ask at once.")] = 1,
    env_file: EnvFileOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Ask a provider for a plan for each task.

    The same command resumes a run that was cut short, and retries only the tasks where the provider failed.
    """
    from graphgen.api.plan import plan_run

    with err.status("planning") as progress:
        ran = plan_run(
            tasks,
            provider=provider,
            out=out,
            url=url,
            fields=_fields(field or []),
            free_text=free_text,
            name=name,
            timeout=timeout,
            jobs=jobs,
            env_file=env_file,
            on_result=lambda plan: progress.update(Text(printable(f"{plan.task_id}: {plan.status}"))),
        )
    print_notes((*ran.notes, *(f"{plan.task_id}: {plan.error}" for plan in ran.failed[:5])))
    statuses = Counter(plan.status for plan in ran.predictions)
    if format is Format.JSON:
        print_json({"statuses": statuses, "resumed": ran.resumed, "notes": ran.notes})
    else:
        first = ran.predictions[0]
        who = first.provider + " (offline baseline)" * first.baseline
        kept = f" ({ran.resumed} from before)" if ran.resumed else ""
        print(printable(f"{who}: {_counts(statuses)} in {out}{kept}.") + " Run this again to retry." * bool(ran.failed))
    if ran.failed:
        raise typer.Exit(3)


@command.command("score")
def _score(
    predictions: Annotated[list[Path], typer.Option(metavar="FILE", help="The predictions; may be repeated.")],
    gold: Annotated[Path, typer.Option(metavar="FILE", help="The gold plans.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Write a score for each task here, as JSONL.")],
    tasks: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The tasks, for their layers and requests.")
    ] = None,
    review: ReviewOption = None,
    judge: JudgeOption = None,
    judge_url: JudgeUrlOption = None,
    rubric: RubricOption = None,
    env_file: EnvFileOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Score predictions against gold plans, and queue what needs reading for review."""
    from graphgen.api.plan import plan_score
    from graphgen.evaluation.plans.summary import summarize, table_by

    result = plan_score(
        predictions,
        gold,
        out=out,
        tasks=tasks,
        review=review,
        judge=judge,
        judge_url=judge_url,
        rubric=rubric,
        env_file=env_file,
    )
    print_notes(result.notes)
    if format is Format.JSON:
        scores = [score.model_dump() for score in result.scores]
        print_json({"scores": scores, "prose": asdict(result.prose), "notes": result.notes})
    else:
        lines = [*table_by("provider", summarize(result.scores, {})), "", f"Wrote {len(result.scores)} rows to {out}."]
        print(printable("\n".join(lines)))
        if result.review_file:
            print(prose_line(result.prose, result.review_file))
    if judge and result.prose.judged < result.prose.texts:
        raise typer.Exit(3)


@command.command("summarize")
def _summarize(
    scores: Annotated[list[Path], typer.Option(metavar="FILE", help="The scores; may be repeated.")],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write summary.csv and summary.md here.")] = None,
    review: ReviewOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Summarize scores by provider, layer, back-end status and kind of error, with reviewers' verdicts beside."""
    from graphgen.api.plan import plan_summarize
    from graphgen.evaluation.plans.summary import markdown

    summary = plan_summarize(scores, out=out, review=review)
    if format is Format.JSON:
        print_json(asdict(summary))
    else:
        print(printable(markdown(summary)), end="")


def _fields(texts: list[str]) -> dict[str, Any]:
    """A dot in a name leads into an object, unless a backslash comes before it."""
    fields: dict[str, Any] = {}
    for name, value in map(_field, texts):
        *outer, last = keys = [key.strip().replace("\\.", ".") for key in re.split(r"(?<!\\)\.", name)]
        holder: Any = fields
        for key in outer:
            holder = holder.setdefault(key, {}) if isinstance(holder, dict) else None
        if not all(keys) or not isinstance(holder, dict):
            problem = "lies inside a field that is no object" if all(keys) else "has an empty part"
            raise GraphgenError(f'the field "{name}" {problem}', fix="Write it as in --field options.strict=true.")
        holder[last] = value
    return fields


def _field(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not (name.strip() and equals):
        raise GraphgenError(f'"{text}" is not a field', fix="Write it as in --field benchmark_mode=true.")
    try:
        return name.strip(), json.loads(value, parse_constant=str)
    except (ValueError, RecursionError):
        return name.strip(), value


def _counts(counts: Counter[Any]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items())
