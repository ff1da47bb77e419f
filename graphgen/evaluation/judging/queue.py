"""The review queue: a TSV with one text on each row, whose `verdict` column people fill in."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from graphgen.errors import GraphgenError
from graphgen.evaluation.spreadsheet import read_table, write_table

Verdict = Literal["pass", "fail"]
Rows = dict[str, dict[str, str]]

COLUMNS = ("id", "author", "task_id", "question", "guidance", "text", "verdict", "note")
JUDGE_COLUMNS = ("judge", "judge_verdict", "judge_reason")
_LONGEST_CELL = 30_000
"""Excel holds 32,767 characters in a cell."""
_WORDS: dict[str, Verdict | None] = {
    **dict.fromkeys(("pass", "passed", "yes", "y", "true", "1", "1.0", "ok", "✓"), "pass"),
    **dict.fromkeys(("fail", "failed", "no", "n", "false", "0", "0.0", "✗"), "fail"),
    "": None,
}


@dataclass(frozen=True)
class Item:
    author: str
    """A provider, or a submission."""
    task_id: str
    question: str
    guidance: str
    text: str

    @cached_property
    def id(self) -> str:
        """Another text is another row, so a verdict never passes to it. The letter keeps it from being a number."""
        facts = json.dumps([self.author, self.task_id, self.question, self.guidance, self.text])
        return "r" + hashlib.sha256(facts.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Verdicts:
    review: Verdict | None = None
    judge: Verdict | None = None


@dataclass(frozen=True)
class Tally:
    texts: int
    judged: int
    judge_passed: int
    reviewed: int
    review_passed: int
    awaiting: int
    """The judge's verdict takes no row off the queue."""


def tally(ids: Sequence[str], verdicts: Mapping[str, Verdicts]) -> Tally:
    found = [verdicts.get(name, Verdicts()) for name in ids]
    judged, reviewed = [each.judge for each in found if each.judge], [each.review for each in found if each.review]
    counts = len(judged), judged.count("pass"), len(reviewed), reviewed.count("pass")
    return Tally(len(ids), *counts, awaiting=len(ids) - len(reviewed))


def read_queue(path: Path) -> Rows:
    """The rows by id, with any columns that reviewers added."""
    rows: Rows = {}
    lines: dict[str, int] = {}
    for row in read_table(path, ("id", "verdict")):
        where, name, verdict = f"{path}:{row.line}", row.cells["id"].lower(), row.cells["verdict"]
        if not re.fullmatch(r"r[0-9a-f]{12}", name):
            fix = "Restore the row's id, or remove the row."
            raise GraphgenError(f'"{name:.40}" is not the id of a text in a review queue', where=where, fix=fix)
        if verdict.lower() not in _WORDS:
            fix = "Write pass or fail, or leave it empty. Remarks go under `note`."
            raise GraphgenError(f'"{verdict:.40}" is not a verdict', where=where, fix=fix)
        if name in rows and rows[name] != row.cells | {"id": name}:
            message = f"the id {name} is repeated (first on line {lines[name]})"
            raise GraphgenError(message, where=where, fix="Remove one of the two rows.")
        rows[name], lines[name] = row.cells | {"id": name}, row.line
    return rows


def verdicts_of(rows: Rows) -> dict[str, Verdicts]:
    """A judge that has given one text both verdicts has given it none."""
    split = {name for group in disagreements(rows, "judge_verdict") for name in group}
    return {
        name: Verdicts(_verdict(row, "verdict"), None if name in split else _verdict(row, "judge_verdict"))
        for name, row in rows.items()
    }


def _verdict(row: Mapping[str, str], column: str) -> Verdict | None:
    return _WORDS.get(row.get(column, "").lower())


def same_texts(rows: Rows) -> list[list[str]]:
    """The ids, grouped by what there is to judge. A row's id also tells who wrote it, which no verdict may turn on."""
    groups = defaultdict(list)
    for name, row in rows.items():
        groups[tuple(row.get(column, name) for column in ("question", "guidance", "text"))].append(name)
    return list(groups.values())


def disagreements(rows: Rows, column: Literal["verdict", "judge_verdict"]) -> list[list[str]]:
    """Groups of rows with one text that the reviewers, or one and the same judge, both passed and failed."""
    found = []
    for group in same_texts(rows):
        by_judge = defaultdict(list)
        for name in group:
            if _verdict(rows[name], column):
                by_judge[rows[name].get("judge") if column == "judge_verdict" else None].append(name)
        found += [names for names in by_judge.values() if len({_verdict(rows[name], column) for name in names}) > 1]
    return found


def disagreement_notes(rows: Rows) -> list[str]:
    told = (
        ("texts that one judge both passed and failed, so that neither counts", disagreements(rows, "judge_verdict")),
        ("texts that reviewers both passed and failed", disagreements(rows, "verdict")),
    )
    return [f"{what} ({len(groups)}), as in the rows {', '.join(groups[0])}" for what, groups in told if groups]


def with_items(rows: Rows, items: Iterable[Item]) -> Rows:
    """The row of a text that has since been replaced goes, unless somebody wrote in it."""
    fresh = {item.id: _row(item) for item in items}
    replaced = {(row["author"], row["task_id"]) for row in fresh.values()}
    ours = {*COLUMNS, *JUDGE_COLUMNS} - {"verdict", "note"}
    kept = {
        name: row
        for name, row in rows.items()
        if name in fresh
        or (row.get("author"), row.get("task_id")) not in replaced
        or any(row[column] for column in row.keys() - ours)
    }
    return kept | {name: row for name, row in fresh.items() if name not in kept}


def write_queue(path: Path, rows: Rows) -> None:
    columns = list(dict.fromkeys([*COLUMNS, *(column for row in rows.values() for column in row)]))
    write_table(path, columns, ([row.get(column, "") for column in columns] for row in rows.values()))


def one_line(text: str) -> str:
    line = " ".join(r" \n ".join(filter(str.strip, text.splitlines())).split())
    if len(line) <= _LONGEST_CELL:
        return line
    # The digest keeps two texts apart that differ only after the cut.
    digest = hashlib.sha256(line.encode(errors="replace")).hexdigest()[:12]
    return f"{line[:_LONGEST_CELL]} [cut here, of {len(line):,} characters with the digest {digest}]"


def _row(item: Item) -> dict[str, str]:
    texts = (item.id, item.author, item.task_id, item.question, item.guidance, item.text, "", "")
    return dict(zip(COLUMNS, map(one_line, texts), strict=True))
