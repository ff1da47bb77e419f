"""Evaluations that are written and not graded: rows, run files and conversations."""

import json

from graphgen.agents.messages import Call, Message, Usage
from graphgen.evaluation.batch.job_files import job_folder
from graphgen.evaluation.batch.leaderboard import Leaderboard, standings
from graphgen.evaluation.batch.paired import neighbours
from graphgen.evaluation.batch.records import Row
from graphgen.executor.journal import log_name
from graphgen.executor.seeds import digest_of
from graphgen.model.folder import load_graph
from graphgen.model.results import Run, TaskResult
from graphgen.views.evaluation import write_evaluation
from tests.views.samples import MARKUP, leaf, make_graph

CONVERSATION = [
    Message(role="user", text="Solve the tasks in INSTRUCTIONS.md. " * 30),
    Message(
        role="assistant",
        text=f"I will write the solver. {MARKUP}",
        reasoning="It needs one file.",
        calls=[Call(id="1", name="write", arguments=json.dumps({"path": "solver.py", "text": "def f():\n    pass"}))],
        seconds=12,
    ),
    Message(role="tool", call_id="1", text="x" * 50_000, failed=True),
    Message(role="assistant", calls=[Call(id="2", name="bash", arguments="{not json")], seconds=95),
]


def plain_graphs(root, names, tasks):
    titled = [leaf(f"t{number}", title=f"Equation {number} of the paper is implemented") for number in range(tasks)]
    return {name: load_graph(make_graph(root / name, *titled, id=name)) for name in names}


def job(out, name, graph, repeat, outcome, tokens=None):
    """`outcome` is how many of the graph's tasks pass, from the first, or else a status and its reason."""
    facts = {
        "format": 1,
        "name": name,
        "graph": graph.graph.id,
        "repeat": repeat,
        "digest": graph.digest,
        "seed": repeat,
    }
    facts["key"] = digest_of(name, graph.graph.id, repeat)[:20]
    if isinstance(outcome, tuple):
        return Row(**facts, status=outcome[0], reason=outcome[1])
    failed = TaskResult(status="failed", reason="a hidden case has another answer", detail="It gave 771005.")
    tasks = {
        each.id: TaskResult(status="passed") if at < outcome else failed for at, each in enumerate(graph.tree.leaves)
    }
    scores = {"score": outcome / len(tasks), "confirmed_score": max(outcome - 1, 0) / len(tasks)}
    spent = (
        {"tokens": Usage(input=tokens, output=tokens // 10), "agent_seconds": 600, "ending": "steps"} if tokens else {}
    )
    row = Row(
        **facts,
        **scores,
        **spent,
        status="scored",
        reward=int(outcome == len(tasks)),
        seconds=3,
        categories={"method": scores["score"]},
    )
    place = out / job_folder(row) / ("run" if tokens else "")
    (place / "logs").mkdir(parents=True)
    head = {"format": 1, "graph": row.graph, "digest": row.digest, "submission": "0", "seed": repeat, "sandbox": "none"}
    (place / "run.json").write_text(Run(**head, **scores, bounds=(row.score, row.score), tasks=tasks).model_dump_json())
    (place / "logs" / log_name(graph.tree.leaves[-1].id)).write_text(failed.detail)
    if tokens:
        lines = ['{"format": 1}', *(json.dumps(message.plain()) for message in CONVERSATION)]
        (place.parent / "conversation.jsonl").write_text("\n".join(lines) + "\n")
    return row


def write_up(out, rows, graphs, prices=None, scaled=(), hidden=False):
    """What `evaluate` does once its jobs have ended."""
    ranked = standings(rows, prices)
    board = Leaderboard(
        graphs=list(graphs),
        repeats=max(row.repeat for row in rows),
        seed=1,
        draft=False,
        standings=ranked,
        fidelity={name: "scaled" if name in scaled else "full" for name in graphs},
        differences=neighbours(rows, [each.name for each in ranked]),
    )
    write_evaluation(board, rows, graphs, out, hidden=hidden)
    return board


def contest(root):
    """Three graphs and two repeats: a leader, a tie, and a name with an error and a missing job."""
    graphs, out = plain_graphs(root, ["alpha", "beta", "gamma"], 5), root / "out"
    down, absent = ("error", f"the provider is down {MARKUP}"), ("missing", "there is no folder handed-in/gamma")
    outcomes = {
        "leader": ([4, 4, 4, 4, 5, 4], 2_000_000),
        "tied-with-a-rather-long-name": ([2, 1, 2, 2, 2, 2], 500_000),
        MARKUP: ([1, 2, 2, 2, 2, 2], None),
        "=unlucky": ([4, down, 3, 3, absent, 1], 100_000),
    }
    slots = [(graph, repeat) for graph in graphs.values() for repeat in (1, 2)]
    rows = [
        job(out, name, *slot, outcome, tokens)
        for name, (some, tokens) in outcomes.items()
        for slot, outcome in zip(slots, some, strict=True)
    ]
    return out, rows, graphs
