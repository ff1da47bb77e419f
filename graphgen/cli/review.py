"""`graphgen review`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from graphgen.cli.console import Format, FormatOption, GraphArgument, LibraryOption, err, print_json, printable

if TYPE_CHECKING:
    from graphgen.evaluation.judging.queue import Tally

JudgeOption = Annotated[str | None, typer.Option(metavar="PROVIDER/MODEL", help="Have a model judge the prose too.")]
JudgeUrlOption = Annotated[str | None, typer.Option(metavar="URL", help="The judge's base URL.")]
RubricOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own criteria for the judge, as text.")]
EnvFileOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Keys and base URLs, as NAME=value lines.")]


def command(
    graph: GraphArgument,
    submission: Annotated[Path, typer.Argument(metavar="SUBMISSION", help="The solver's folder.")],
    queue: Annotated[Path, typer.Option(metavar="FILE", help="The review queue, a TSV to make or to add to.")],
    run: Annotated[Path | None, typer.Option(metavar="DIR", help="A run's folder, to show its score beside.")] = None,
    judge: JudgeOption = None,
    judge_url: JudgeUrlOption = None,
    rubric: RubricOption = None,
    env_file: EnvFileOption = None,
    name: Annotated[str | None, typer.Option(help="The submission's name in the queue; its path if left out.")] = None,
    library: LibraryOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Queue a submission's answers to `judged` tasks for review, and show the verdicts so far.

    No verdict changes a score.
    """
    from graphgen.api.review import review

    result = review(
        graph,
        submission,
        queue=queue,
        run=run,
        judge=judge,
        judge_url=judge_url,
        rubric=rubric,
        env_file=env_file,
        name=name,
        library=library,
    )
    print_notes(result.notes)
    scores = result.run.model_dump(include={"score", "confirmed_score"}) if result.run else {}
    if format is Format.JSON:
        tasks = {task: asdict(verdicts) for task, verdicts in result.tasks.items()}
        print_json({**scores, "tasks": tasks, "prose": asdict(result.prose), "notes": result.notes})
    else:
        if scores:
            known = scores["score"] is not None
            print(
                "Measured score {score:.3f}, confirmed {confirmed_score:.3f}".format(**scores)
                if known
                else "No score yet"
            )
        for task, verdicts in result.tasks.items():
            judged = f", judge: {verdicts.judge or 'none'}" if judge or verdicts.judge else ""
            print(printable(f"  {task}  review: {verdicts.review or 'awaited'}{judged}"))
        print(prose_line(result.prose, queue) if result.tasks else "This graph has no judged tasks.")
    if judge and result.prose.judged < result.prose.texts:
        raise typer.Exit(3)


def prose_line(prose: "Tally", queue: Path) -> str:
    parts = [f"the judge passed {prose.judge_passed} of {prose.judged}"] if prose.judged else []
    parts += [f"reviewers passed {prose.review_passed} of {prose.reviewed}"] if prose.reviewed else []
    parts.append(f"{prose.awaiting} of {prose.texts} await review in {queue}")
    return printable(f"Prose, apart from the scores: {'; '.join(parts)}.")


def print_notes(notes: tuple[str, ...]) -> None:
    for note in notes:
        err.print(printable(f"warning: {note}"), soft_wrap=True)
