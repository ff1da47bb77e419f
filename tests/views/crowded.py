"""A graph with a little of all that a page must show, and a run of it. Nothing in it is ever run."""

from graphgen.model.folder import load_graph, save_graph
from graphgen.model.graph import Graph
from graphgen.model.ledger import Ledger
from graphgen.model.results import Measurement, TaskResult
from graphgen.model.trials import Trial, record
from tests.views.samples import MARKUP, leaf, pretend_run

SIZES = range(1, 111)
SETTING = {"kernel": "radial basis", "solver": "coordinate descent", "penalty": "elastic net"}
DETAILS = f"""Return `a * b` and a*b*c, **in order**:

- [a page](https://example.org/page), [a script](javascript:alert(1)) and ![a picture](https://example.org/x.png)
- {MARKUP}
"""
SECRET = 771234.5
"""The reference's number, and then its band."""
MANIFEST = f"""format: 1
id: another-name
title: "Überwachtes Lernen: a study"
authors: [The Example Group]
year: 2021
doi: 10.1000/xyz
licence: not stated
files: [{{name: paper.pdf, sha256: {"ab" * 32}}}]
"""


def _cell(name, value, row, column, **facts):
    return {"id": name, "kind": "cell", "printed": str(value), "value": value, "row": row, "column": column, **facts}


def _claims():
    for size in SIZES:
        for column in ("ours", "ours-2", "base", "slow", "time"):
            head = column.removesuffix("-2").capitalize()
            yield _cell(f"table1/b-{size}/r-1/{column}", size + 0.5, [str(size), "1"], [head], precision=0.1)
    yield _cell("table2/ours/accuracy", 91.5, ["Ours"], ["Accuracy"], precision=0.1)
    yield _cell("table2/ours/recall", 99, ["Ours"], ["Recall"], precision=1, low=99, printed="> 99")
    for step, value in ((1, 2.0), (10, 1.0), (100, 0.5), (1000, 0.4)):
        axes = {"row": ["Ours"], "column": ["Step", "Loss"], "log": "x", "precision": 0.01}
        yield {"id": f"figure1/ours/{step}", "kind": "point", "x": step, "value": value, **axes}


def _metric(name, experiment, expect, **check):
    check = {"kind": "metric", "experiment": experiment, "expect": expect, **check}
    return leaf(name, category="benchmark", check=check)


def crowded_graph(path):
    held = {"against": "reference", "why": "over-budget", "tolerance": {"rel": 0.1}}
    network = {
        "kind": "model",
        "call": "net:Net",
        "args": {"hidden": 5},
        "inputs": ["x"],
        "biases": True,
        "draw": {"generator": "checks.d:x"},
    }
    tasks = [
        _metric("errors", "sweep", {"error": "table1/b-{size}/r-1/ours", "spread": "table1/b-{size}/r-1/ours-2"}),
        _metric("accuracy", "train", {"accuracy": "table2/ours/accuracy"}, **held),
        _metric("recall", "train", {"recall": "table2/ours/recall"}),
        _metric("curve", "train", {f"loss.{step}": f"figure1/ours/{step}" for step in (1, 10, 100)}),
        leaf(
            "network",
            title="The network has the layers that the paper's third section describes",
            details=DETAILS,
            check=network,
        ),
    ]
    obtained = {f"table1/b-{size}/r-1/base": size + 0.25 for size in SIZES}
    graph = Graph(
        format=1,
        id="crowded",
        title="A crowded graph",
        levels=["guided", "open"],
        environment={"packages": ["torch"], "data": [{"huggingface": "example/model"}]},
        experiments={
            "sweep": {"call": "study:sweep", "grid": [SETTING | {"size": size} for size in SIZES]},
            "train": {"call": "study:train", "full": {"params": {"epochs": 200}}, "scorer": "checks.d:score"},
        },
        tasks=tasks,
        waivers=[
            {"claims": ["table1/*/base"], "reason": "not-reproduced", "obtained": obtained},
            {"claims": ["table1/*/slow"], "reason": "over-budget"},
            {"claims": ["table1/*/time"], "reason": "machine-dependent"},
        ],
    )
    source = {"kind": "paper", "name": "paper.pdf", "sha256": "ab" * 32}
    doubtful = {"id": "table2", "confidence": 0.5, "doubts": ["two numbers are in no cell"]}
    save_graph(path, graph, Ledger(format=1, sources=[source], claims=list(_claims()), doubtful=[doubtful]))
    missed = {"status": "failed", "reason": "a shape differs", "detail": "771001", "code": "771002"}
    facts = {"paper": True, "level": "guided", "solver": MARKUP, "seed": 1, "submission": "0", "date": "2026-01-01"}
    scores = {"score": 0.8, "confirmed_score": 0.6}
    record(path, [Trial(format=1, digest=load_graph(path).digest, tasks={"network": missed}, **facts, **scores)])
    return path


def crowded_run(path):
    folder = load_graph(path)

    def result(task, status, evidence, factor=1.0, **facts):
        measured = [
            Measurement(name=each.name, point=each.point, claim=each.claim, matches=status != "failed").model_copy(
                update={"obtained": value * factor, "reported": value, "band": 0.05} | facts
            )
            for each in folder.tree.by_id[task].task.check.targets(folder)
            for value in [each.reported(folder.claims)]
        ]
        return TaskResult(status=status, evidence=evidence, measurements=measured)

    results = {
        "errors": result("errors", "unearned", "variant"),
        "accuracy": result("accuracy", "passed", "margin", 0.8, against="reference", reported=SECRET, band=SECRET / 10),
        "recall": result("recall", "passed", "control", 1.005, bound="lower", band=0, full=True),
        "curve": result("curve", "failed", None, 1.3),
    }
    return pretend_run(path, results).model_copy(update={"fidelity": "scaled", "confirmed_score": 0.2})
