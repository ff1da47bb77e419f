"""The tree as styled text, one line for each task."""

from rich.text import Text

from graphgen.views import wording
from graphgen.views.costs import costs
from graphgen.views.view import NO_CATEGORY, Shown, View

_STYLES = {
    "environment": "bright_magenta",
    "data": "cyan",
    "method": "bright_blue",
    "benchmark": "yellow",
    "analysis": "magenta",
    "passed": "green",
    "failed": "bold red",
    "unearned": "bold yellow",
    "error": "bold magenta",
}
_BAR = 8
_EIGHTHS = " ▏▎▍▌▋▊▉"


def outline(view: View, width: int | None = None) -> Text:
    """With a `width`, titles are shortened so that a task keeps to its line."""
    graph, tree = view.folder.graph, view.folder.tree
    facts = [graph.id, wording.count(len(tree.leaves), "task")]
    facts += [wording.score(view.run)] if view.run else ["scaled graph"] if view.fidelity == "scaled" else []
    lines = [Text(wording.one_line(graph.title), "bold"), Text(" · ".join(facts), "dim"), Text()]
    last = {task.parent: task for task in view.tasks}
    trunks: dict[int | None, str] = {None: ""}
    outcomes = max(len(wording.outcome(task)) for task in view.tasks)
    for task in view.tasks:
        twig, trunk = (
            ("", "") if task.parent is None else ("└─ ", "   ") if last[task.parent] is task else ("├─ ", "│  ")
        )
        trunks[task.index] = trunks[task.parent] + trunk
        columns = _columns(task, outcomes)
        lines.append(_line(task, columns + Text(trunks[task.parent] + twig, "dim"), width))
        if task.result and task.result.reason and task.result.status != "passed":
            reason = Text(
                f"{' ' * columns.cell_len}{trunks[task.index]}  {wording.one_line(task.result.reason)}", "dim"
            )
            lines.append(reason)
    if view.run and (dearest := next(iter(costs(tree, view.run)), None)):
        held = f", and it held up {wording.percent(dearest.held)} more" if dearest.held else ""
        cost = f"Costliest failure: {wording.one_line(dearest.task)}, worth {wording.percent(dearest.own)}{held}."
        lines += [Text(), Text(cost)]
    return Text("\n").join(lines)


def _columns(task: Shown, outcomes: int) -> Text:
    style = _STYLES.get(task.category, "dim")
    full, part = divmod(round(task.node.weight * _BAR * 8), 8)
    bar = ("█" * full + _EIGHTHS[part]).ljust(_BAR)[:_BAR]
    weight = wording.percent(task.node.weight) if task.node.scored else "–"
    category = "" if task.category in ("mixed", NO_CATEGORY) else task.category
    columns = Text.assemble(f"{weight:>6} ", (bar, style), " ", (f"{category:<12}", style))
    if outcomes:
        columns.append(f"{wording.outcome(task):<{outcomes}}  ", _STYLES.get(task.result.status) if task.result else "")
    return columns


def _line(task: Shown, start: Text, width: int | None) -> Text:
    own = task.node.task
    notes = [
        own.id,
        wording.count(task.leaves, "task") if task.folded else "",
        f"needs {wording.listed(list(own.needs))}" if own.needs else "",
        f"from {own.source}" if wording.borrowed(task) else "",
    ]
    end = Text("  " + wording.one_line(" · ".join(filter(None, notes))), "dim")
    title = Text(wording.one_line(own.title), "bold" if task.node.children else "")
    if width:
        title.truncate(max(width - start.cell_len - end.cell_len, 28), overflow="ellipsis")
    line = Text.assemble(start, title, end)
    if width:
        line.truncate(width, overflow="ellipsis")
    return line
