"""The words and signs that every drawing uses."""

import re

from graphgen.model.results import Run, Status
from graphgen.model.trials import TrialRecord
from graphgen.views.view import NO_CATEGORY, Shown, View

SIGNS: dict[Status, str] = {
    "passed": "✓",
    "failed": "✗",
    "blocked": "⊘",
    "unearned": "≠",
    "error": "!",
    "unchecked": "?",
}

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def one_line(text: str) -> str:
    """The text on one line, with control characters spelt out: XML cannot hold them and a terminal obeys them."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], re.sub(r"\s*[\r\n\t]\s*", " ", text.strip()))


def percent(share: float) -> str:
    if 0 < share < 0.0001:
        return "<0.01%"
    if 0.999 < share < 1 - 1e-9:
        return ">99.9%"
    return f"{share * 100:.{2 if share < 0.01 else 1}f}".rstrip("0").rstrip(".") + "%"


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    size, unit = (3600, "h") if seconds >= 5400 else (60, "min") if seconds >= 90 else (1, "s")
    return f"{seconds / size:,.1f}".removesuffix(".0") + f" {unit}"


def dollars(amount: float) -> str:
    return "<$0.01" if 0 < amount < 0.01 else f"${amount:,.2f}"


def trials(record: TrialRecord) -> str:
    if not record.current:
        return "No blind trial"
    best = {
        "with the paper": record.best(paper=True),
        "without it": record.best(paper=False),
        "at the level open": record.best(paper=True, level="open"),
    }
    scores = [f"best {percent(score)} {how}" for how, score in best.items() if score is not None]
    return ", ".join([count(len(record.current), "blind trial"), *scores])


def score(run: Run) -> str:
    labels = {"scaled graph": run.fidelity == "scaled", "level open": run.level == "open", "full settings": run.full}
    held = ", ".join(label for label, holds in labels.items() if holds)
    aside = f" ({held})" if held else ""
    if run.score is None:
        return f"no score yet: from {percent(run.bounds[0])} to {percent(run.bounds[1])}{aside}"
    return f"score {percent(run.score)}{aside}"


def outcome(task: Shown) -> str:
    """A leaf's status, or how many of a group's leaves passed. Empty with no run."""
    if task.result:
        return f"{SIGNS[task.result.status]} {task.result.status}"
    return f"{task.statuses.get('passed', 0):,}/{task.leaves:,} passed" if task.statuses else ""


def caption(view: View, task: Shown) -> list[str]:
    """The lines under a task's title in a diagram."""
    facts = [
        task.node.id,
        percent(task.node.weight) if task.node.scored else "not scored",
        "" if task.open or task.category == NO_CATEGORY else task.category,
        count(task.leaves, "task") if task.folded else "",
    ]
    outside = view.needs_outside(task)
    lines = [" · ".join(filter(None, facts)), f"needs {listed(outside)}" if outside else "", outcome(task)]
    lines += [f"from {task.node.task.source}"] if borrowed(task) else []
    return [one_line(line) for line in lines if line]


def borrowed(task: Shown) -> bool:
    """Whether to say where a task came from. Under a group in sight from the same graph, the group has said it."""
    source, group = task.node.task.source, task.node.parent if task.parent is not None else None
    return bool(source) and _graph_of(source) != _graph_of(group.task.source if group else None)


def _graph_of(source: str | None) -> str:
    return (source or "").partition("#")[0]


def listed(names: list[str], most: int = 4) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")
