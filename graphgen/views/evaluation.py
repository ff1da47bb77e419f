"""All that an evaluation writes for people: the leaderboard, the pass rates by task, and a page for each job."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from graphgen.evaluation.batch.by_task import TaskRate, task_rates
from graphgen.evaluation.batch.leaderboard import Leaderboard
from graphgen.evaluation.batch.records import Row
from graphgen.evaluation.spreadsheet import write_table
from graphgen.files import write_file
from graphgen.model.folder import GraphFolder
from graphgen.views.job_page import job_page
from graphgen.views.leaderboard import write_leaderboard

_TASK_COLUMNS = ("graph", "task", "title", "category", "weight", "name", "passed", "scored", "pass_rate")


def write_evaluation(
    board: Leaderboard, rows: Sequence[Row], graphs: Mapping[str, GraphFolder], out: Path, *, hidden: bool = False
) -> None:
    prices, pages = {each.name: each.price for each in board.standings}, out / "pages"
    # An earlier page may hold hidden cases, or be of a job that is no longer asked for.
    for page in list(pages.glob("*.html")):
        page.unlink()
    for row in rows:
        made = job_page(out, row, graphs[row.graph], board.fidelity[row.graph], prices[row.name], hidden=hidden)
        write_file(pages / f"{row.key}.html", made)
    rates = task_rates(rows, graphs, out)
    columns = [*_TASK_COLUMNS, "pass_rate_of_all", "passed_by", "level", "fidelity"]
    write_table(out / "by-task.csv", columns, _task_rows(board, rates))
    write_leaderboard(board, out, rows, rates)


def _task_rows(board: Leaderboard, rates: Mapping[str, Sequence[TaskRate]]) -> Iterator[list[Any]]:
    for graph, some in rates.items():
        for each in some:
            task = [graph, each.leaf.id, each.leaf.task.title, each.leaf.category, each.leaf.weight]
            overall = [each.rate, each.passed_by, board.level, board.fidelity.get(graph)]
            for name, scored in each.scored.items():
                yield [*task, name, each.passed[name], scored, each.passed[name] / scored, *overall]
