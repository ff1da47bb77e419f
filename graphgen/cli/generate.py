"""`graphgen generate`: write a graph for a paper."""

import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from graphgen.cli import agent_options as agents
from graphgen.cli.console import Format, FormatOption, SandboxOption, print_json, printable
from graphgen.errors import GraphgenError

if TYPE_CHECKING:
    from graphgen.api.generate import Generation

_EXIT = {"rejected": 1, "incomplete": 3}


def command(
    paper: Annotated[str, typer.Argument(metavar="PAPER", help="A file, a folder, an archive, an arXiv id or a URL.")],
    out: Annotated[Path, typer.Option("--out", metavar="GRAPH", help="A new folder. Its name is the graph's id.")],
    reference: Annotated[
        Path | None, typer.Option("--reference", metavar="DIR", help="The paper's code. It runs in the sandbox.")
    ] = None,
    experiments: Annotated[
        list[str] | None,
        typer.Option(
            "--experiments",
            metavar="MODULE[:FUNCTION]",
            help="Where the experiments are, if not in experiments.py. May be repeated.",
        ),
    ] = None,
    commands: Annotated[
        list[str] | None,
        typer.Option(
            "--command",
            metavar="CMD",
            help="A command of the code's that gives results, as typed in its top folder. May be repeated.",
        ),
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(help="CPU time for one command. A longer one is scaled down. 30 if left out."),
    ] = None,
    workspace: Annotated[
        Path | None,
        typer.Option(
            "--workspace",
            metavar="DIR",
            help="Where the author works. With no agent: prepare it for anyone, and when run again, judge its graph.",
        ),
    ] = None,
    batch: Annotated[
        bool, typer.Option("--batch", help="PAPER is a folder or a YAML list of papers, and GRAPH a folder of graphs.")
    ] = False,
    jobs: Annotated[int | None, typer.Option(min=1, help="With --batch: how many papers at once.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="With --batch: a Dask scheduler.")] = None,
    parts: Annotated[
        int | None, typer.Option(min=1, help="How many parts an agent writes it in; by its size if left out.")
    ] = None,
    trials: Annotated[
        int, typer.Option(min=0, help="How many blind solvers try each graph that passes the gates, for its author.")
    ] = 0,
    policy: Annotated[str | None, typer.Option("--policy", metavar="FILE", help="The gates' thresholds.")] = None,
    agent: agents.AgentOption = None,
    base_url: agents.BaseUrlOption = None,
    options: agents.ModelOption = None,
    context: agents.ContextOption = None,
    agent_command: agents.CommandOption = None,
    network: agents.NetworkOption = False,
    env: agents.EnvOption = None,
    folders: agents.FolderOption = None,
    rounds: agents.RoundsOption = 8,
    steps: agents.StepsOption = None,
    tokens: agents.TokensOption = None,
    minutes: agents.MinutesOption = None,
    sandbox: SandboxOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Write a graph for a paper, and audit it.

    With an agent, it is mended until it is verified, and the same command resumes. With neither code nor an agent, the
    findings are your to-do list.
    """
    from graphgen.api.generate import generate, generate_batch

    settings: dict[str, Any] = {
        "reference": reference,
        "experiments": experiments or (),
        "commands": commands or (),
        "seconds": seconds,
        "agent": agents.agent_of(agent, base_url, options, context, agent_command, network, env, folders),
        "workspace": workspace,
        "budget": agents.budget_of(steps, tokens, minutes),
        "rounds": rounds,
        "parts": parts,
        "trials": trials,
        "policy": policy,
        "sandbox": sandbox,
        "progress": agents.show_step,
    }
    if batch:
        raise typer.Exit(_print_batch(generate_batch(paper, out, jobs=jobs, scheduler=scheduler, **settings), output))
    if jobs or scheduler:
        raise GraphgenError("--jobs and --scheduler are for several papers", fix="Add --batch.")
    done = generate(paper, out, **settings)
    if output is Format.JSON:
        print_json(_document(done))
    else:
        print(printable(_text(done, paper)))
    raise typer.Exit(_status(done))


def _status(done: "Generation | GraphgenError") -> int:
    if isinstance(done, GraphgenError):
        return done.exit_status
    return _EXIT.get(done.report.verdict, 0) if done.report else 0


def _document(done: "Generation") -> dict[str, Any]:
    document = done.report.model_dump(mode="json") if done.report else {"verdict": None, "findings": []}
    document |= {"path": str(done.path), "notes": [note.model_dump(mode="json") for note in done.notes]}
    if done.workspace:
        spent = done.spent and done.spent.model_dump(mode="json")
        document |= {"workspace": str(done.workspace), "rounds": done.rounds, "spent": spent, "ending": done.ending}
    return document


def _text(done: "Generation", paper: str) -> str:
    from graphgen.gates.reports import text

    lines = [f"note: {note.message}" + (f"\n  {note.fix}" if note.fix else "") for note in done.notes]
    if done.report is None:
        lines.append(f"Prepared {done.workspace}. Its author begins with BRIEF.md; run this again to judge the graph.")
        return "\n".join(lines)
    lines.append(text(done.report).rstrip())
    if done.workspace:
        cost = f", {agents.cost(done.spent)}" if done.spent else ""
        lines.append(
            f"After {done.rounds} round{'s' * (done.rounds != 1)}{cost}: {done.ending or done.report.verdict}."
        )
    arguments = shlex.join([str(done.path), "--paper", paper])
    if done.report.verdict not in _EXIT:
        step = f"Read it, then: graphgen publish {arguments}" + " --verify" * (done.report.verdict == "verified")
    elif done.workspace:
        step = f"It is the best draft so far. The work is in {done.workspace}; run this again to go on."
    else:
        step = f"Work through the findings, then: graphgen audit {arguments}"
    return "\n".join([*lines, f"Wrote {done.path / 'graph.yaml'}. {step}"])


def _print_batch(results: "Iterable[tuple[Path, Generation | GraphgenError]]", output: Format) -> int:
    documents, statuses = [], set()
    for paper, done in results:
        statuses.add(_status(done))
        if isinstance(done, GraphgenError):
            document, line = {"error": str(done)}, str(done)
        else:
            verdict = f"{done.report.verdict}, in {done.path}" if done.report else f"prepared {done.workspace}"
            document, line = _document(done), verdict + (f" ({done.ending})" if done.ending else "")
        documents.append({"paper": str(paper), **document})
        if output is Format.TEXT:
            print(printable(f"{paper.name}: {line}"), flush=True)
    if output is Format.JSON:
        print_json({"graphs": documents})
    return next((status for status in (2, 1, 3) if status in statuses), 0)
