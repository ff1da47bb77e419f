"""The data of the leaderboard's page. It grows with the jobs, and never with the pairs of names."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import to_json

from graphgen.evaluation.batch.by_task import TaskRate
from graphgen.evaluation.batch.leaderboard import Leaderboard
from graphgen.evaluation.batch.paired import MOST_FREEDOM, critical_t
from graphgen.evaluation.batch.records import Price, Row
from graphgen.model.contracts import CATEGORIES
from graphgen.views.glossary import GLOSSARY

Data = dict[str, Any]
_OF_A_JOB = {"name", "graph", "repeat", "key", "status", "reason", "score", "seconds", "agent_seconds"}


def leaderboard_data(board: Leaderboard, rows: Sequence[Row], rates: Mapping[str, Sequence[TaskRate]]) -> str:
    prices = {each.name: each.price for each in board.standings}
    freedom = min(max(len(board.graphs), board.repeats), MOST_FREEDOM)
    data = {
        **board.model_dump(include={"graphs", "fidelity", "standings"}, exclude_none=True),
        "categories": [kind for kind in CATEGORIES if any(kind in each.categories for each in board.standings)],
        "jobs": [_job(row, prices[row.name]) for row in rows],
        "tasks": {graph: _tasks(some) for graph, some in rates.items()},
        "critical": [critical_t(each) for each in range(1, freedom + 1)],
        "words": GLOSSARY,
    }
    return to_json(data).decode()


def _job(row: Row, price: Price | None) -> Data:
    job = row.model_dump(include=_OF_A_JOB, exclude_defaults=True)
    job |= {"tokens": row.tokens.total} if row.tokens else {}
    return job | ({"cost": price.of(row.tokens)} if price and row.tokens else {})


def _tasks(rates: Sequence[TaskRate]) -> Data:
    """`passed` has a number for each of `names`, to be read against `scored`."""
    scored = rates[0].scored if rates else dict[str, int]()
    tasks = [
        {"id": each.leaf.id, "title": each.leaf.task.title, "share": each.leaf.weight}
        | {"rate": each.rate, "passed_by": each.passed_by, "passed": [each.passed[name] for name in scored]}
        for each in rates
    ]
    return {"names": list(scored), "scored": list(scored.values()), "tasks": tasks}
