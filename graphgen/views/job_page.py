"""One job of an evaluation as a page: how it ended, the tasks that it lost, and its agent's conversation."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from graphgen.agents.budget import REASONS
from graphgen.agents.messages import Call, Message
from graphgen.evaluation.batch.job_files import conversation_of, job_folder, run_folder, run_of
from graphgen.evaluation.batch.records import Price, Row
from graphgen.executor.journal import log_name
from graphgen.model.findings import Fidelity
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Run
from graphgen.views import html
from graphgen.views.withheld import shown_result

Data = dict[str, Any]
_LONGEST_TEXT = 6000
"""So that the page of a long conversation opens quickly. The job's own files have all of it."""


def job_page(out: Path, row: Row, graph: GraphFolder, fidelity: Fidelity, price: Price | None, *, hidden: bool) -> str:
    run = run_of(out, row)
    tasks = list(_tasks(graph, run, run_folder(out, row), hidden)) if run else []
    lost = [task for task in tasks if task["status"] != "passed"]
    return html.render(
        "job.html",
        row=row,
        run=run,
        title=graph.graph.title,
        fidelity=fidelity,
        hidden=hidden,
        others=urlencode({"view": "jobs", "name": row.name}),
        folder=quote(job_folder(row)),
        ending=dict[Any, str](REASONS).get(row.ending),
        cost=price.of(row.tokens) if price and row.tokens else None,
        lost=sorted(lost, key=lambda task: (bool(task["waits_for"]), -task["share"])),
        passed=[task for task in tasks if task["status"] == "passed"],
        turns=_turns(conversation_of(out, row)),
    )


def _tasks(graph: GraphFolder, run: Run, folder: str, hidden: bool) -> Iterator[Data]:
    for leaf in (leaf for leaf in graph.tree.leaves if leaf.id in run.tasks):
        shown = shown_result(run.tasks[leaf.id], leaf.task.check, hidden=hidden)
        yield {
            "id": leaf.id,
            "title": leaf.task.title,
            "share": leaf.weight,
            "log": quote(f"{folder}/logs/{log_name(leaf.id)}"),
            "detail": _clipped(shown.get("detail", "")),
            **{key: shown.get(key) for key in ("status", "reason", "evidence", "waits_for")},
        }


def _turns(messages: Sequence[Message]) -> list[Data]:
    tools = {call.id: call.name for message in messages for call in message.calls}
    return [
        {
            **message.model_dump(include={"role", "seconds", "failed"}),
            "tool": tools.get(message.call_id or "", "a tool"),
            "text": _clipped(message.text) + ("\n[an image]" if message.image else ""),
            "reasoning": _clipped(message.reasoning),
            "calls": [(call.name, _arguments(call)) for call in message.calls],
        }
        for message in messages
    ]


def _arguments(call: Call) -> list[tuple[str, str]]:
    """By name, with text unquoted so that a file's lines are lines. What is no JSON object stays as it was written."""
    try:
        given = json.loads(call.arguments).items()
    except (ValueError, AttributeError, RecursionError):
        return [("as written", _clipped(call.arguments))]
    return [(name, _clipped(value if isinstance(value, str) else json.dumps(value))) for name, value in given]


def _clipped(text: str) -> str:
    if len(text) <= _LONGEST_TEXT:
        return text
    half = _LONGEST_TEXT // 2
    return f"{text[:half]}\n[{len(text) - 2 * half:,} characters are left out of this page]\n{text[-half:]}"
