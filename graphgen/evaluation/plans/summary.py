"""Means of scores by provider, layer, status and kind of error, with judged prose in a table of its own."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from graphgen.evaluation.judging.queue import Tally, Verdicts, tally
from graphgen.evaluation.plans.records import METRICS, Score

COLUMNS = ("by", "provider", "group", "tasks", "scored", *METRICS)

_GROUPINGS: dict[str, Callable[[Score], Iterable[str]]] = {
    "provider": lambda score: ["all"],
    "layer": lambda score: [(score.layer or "").strip() or "none"],
    "status": lambda score: [score.status],
    "error": lambda score: score.errors,
}
_TITLES = {"provider": "provider", "layer": "layer", "status": "back-end status", "error": "kind of error"}


@dataclass(frozen=True)
class Group:
    by: str
    provider: str
    group: str
    tasks: int
    scored: int
    """How many of the tasks the means cover."""
    means: dict[str, float | None]

    def cells(self) -> list[object]:
        return [self.by, self.provider, self.group, self.tasks, self.scored, *self.means.values()]


@dataclass(frozen=True)
class Summary:
    groups: tuple[Group, ...]
    prose: dict[str, Tally]
    """By provider. None of it is in any mean."""
    notes: tuple[str, ...] = ()


def summarize(scores: Sequence[Score], verdicts: Mapping[str, Verdicts], notes: Iterable[str] = ()) -> Summary:
    groups = []
    for by, names_of in _GROUPINGS.items():
        members: dict[tuple[str, str], list[Score]] = {}
        for score in scores:
            for name in names_of(score):
                members.setdefault((_provider(score), name), []).append(score)
        groups += [_group(by, *key, members[key]) for key in sorted(members)]
    queued: dict[str, list[str]] = {}
    for score in scores:
        if score.review_id:
            queued.setdefault(_provider(score), []).append(score.review_id)
    return Summary(tuple(groups), {name: tally(queued[name], verdicts) for name in sorted(queued)}, tuple(notes))


def markdown(summary: Summary) -> str:
    lines = ["# Plan scores", "", "Each mean covers the `scored` tasks: those with a plan, or an answer that is none."]
    for by, title in _TITLES.items():
        if table := table_by(by, summary):
            lines += ["", f"## By {title}", "", *table]
    lines += ["", "## Free text and queued plans, apart from the scores", ""]
    if summary.prose:
        columns = ["provider", "texts", "judged", "judge passed", "reviewed", "review passed", "awaiting review"]
        prose = [
            [name, each.texts, each.judged, each.judge_passed, each.reviewed, each.review_passed, each.awaiting]
            for name, each in summary.prose.items()
        ]
        lines += [*markdown_table(columns, prose), ""]
    lines.append(f"Rows that await review: {sum(each.awaiting for each in summary.prose.values())}.")
    if summary.notes:
        lines += ["", "## Notes", "", *(f"- {_cell(note)}" for note in summary.notes)]
    return "\n".join(lines) + "\n"


def table_by(by: str, summary: Summary) -> list[str]:
    labels = ["provider"] if by == "provider" else ["provider", by]
    cells = [group.cells() for group in summary.groups if group.by == by]
    rows = [row[1 : 1 + len(labels)] + row[3:] for row in cells]
    return markdown_table([*labels, *COLUMNS[3:]], rows) if rows else []


def markdown_table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    texts = [list(columns), *([_cell(cell) for cell in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*texts, strict=True)]
    texts.insert(1, ["-" * width for width in widths])
    return ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in texts]


def _provider(score: Score) -> str:
    return score.provider + " (offline baseline)" * score.baseline + " (against heuristic gold)" * score.heuristic


def _group(by: str, provider: str, name: str, scores: list[Score]) -> Group:
    values = {metric: [v for score in scores if (v := getattr(score, metric)) is not None] for metric in METRICS}
    means = {metric: fmean(found) if found else None for metric, found in values.items()}
    return Group(by, provider, name, len(scores), len(values["stage_f1"]), means)


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3f}"
    text = "-" if value is None else " ".join(str(value).split())
    return re.sub(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", text)
