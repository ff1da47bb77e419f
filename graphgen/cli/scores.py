"""Print a run: its progress, and then the tree of its scores."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text
from rich.tree import Tree as Drawing

from graphgen.cli.console import err, out, printable
from graphgen.executor.evidence import is_weak
from graphgen.library import resolve
from graphgen.model.folder import load_graph
from graphgen.model.levels import at_level
from graphgen.model.results import Run, Status, TaskResult
from graphgen.model.tree import Node, Tree

_STYLES: dict[Status, str] = {
    "passed": "green",
    "failed": "bold red",
    "unearned": "bold magenta",
    "blocked": "yellow",
    "error": "bold red reverse",
    "unchecked": "dim",
}
_LONGEST_UNFOLDED = 150


def tree_of(graph: str, library: Path | None, level: str = "guided") -> Tree:
    return at_level(load_graph(resolve(graph, library)), level).tree


@contextmanager
def grading_progress(
    graph: str, library: Path | None, level: str = "guided"
) -> Iterator[Callable[[str, TaskResult], None] | None]:
    if not err.is_terminal:
        yield None
        return
    columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=err, transient=True) as progress:
        bar = progress.add_task("preparing the environment", total=len(tree_of(graph, library, level).leaves))
        yield lambda task, result: progress.update(bar, advance=1, description=printable(f"{task}: {result.status}"))


def print_run(tree: Tree, run: Run) -> None:
    print_tasks(tree, run)
    low, high = run.bounds
    if run.score is None:
        headline = (
            f"No score yet (from {low:.3f} to {high:.3f}): the grader failed. Run this again to retry those tasks."
        )
    else:
        headline = f"Score {run.score:.3f}, confirmed {run.confirmed_score:.3f}" + _labels(run)
    out.print(f"\n{headline}", style="bold", soft_wrap=True)
    lines = [f"{tally(run)}. Seed {run.seed}, in {run.sandbox}, {run.seconds:.1f} s.", *run.notes]
    if run.fidelity == "scaled" and not run.full:
        lines.append("On a scaled graph, most results are held to its reference and not to the paper's numbers.")
    print(printable("\n".join([*lines, f"Logs: {run.folder}"] if run.folder else lines)))


def _labels(run: Run) -> str:
    labels = {"draft": run.draft, "scaled graph": run.fidelity == "scaled", "with the full settings": run.full}
    labels |= {"level open": run.level == "open"}
    return f" ({', '.join(said)})" if (said := [label for label, holds in labels.items() if holds]) else ""


def tally(run: Run) -> str:
    counts = Counter(result.status for result in run.tasks.values())
    return ", ".join(f"{counts[status]} {status}" for status in _STYLES if counts[status])


def print_tasks(tree: Tree, run: Run) -> None:
    drawings: dict[Node | None, Drawing] = {None: Drawing(Text(run.graph, "bold"), guide_style="dim")}
    fold = len(tree.nodes) > _LONGEST_UNFOLDED
    told: set[str] = set()
    for node in tree.nodes:
        if node.parent in drawings and not (fold and node.parent and not node.children and _passed(node, run)):
            drawing = drawings[node.parent].add(_label(node, run, told))
            if not (fold and run.groups.get(node.id) == 1):
                drawings[node] = drawing
    out.print(drawings[None])


def _passed(node: Node, run: Run) -> bool:
    return run.tasks[node.id].status == "passed"


def _label(node: Node, run: Run, told: set[str]) -> Text:
    """A fault of the grader often stops many tasks, and is `told` at the first."""
    name, share = printable(node.id), (f"  {node.weight:.1%}", "dim")
    if node.children:
        return Text.assemble((f"{run.groups[node.id]:.2f} ", "bold"), (name, "bold"), share)
    result = run.tasks[node.id]
    label = Text.assemble((result.status, _STYLES[result.status]), f" {name}", share)
    if result.evidence and result.status == "passed":
        label.append(f"  {result.evidence}{' (weak evidence)' if is_weak(result.evidence) else ''}", "dim")
    if result.status == "error":
        if result.reason in told:
            return label.append("  as above", "dim")
        told.add(result.reason)
    return label.append(f"\n  {printable(result.reason)}") if result.reason else label
