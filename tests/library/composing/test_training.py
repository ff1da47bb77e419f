"""Borrowed training runs keep their data, scorers, files, rewrites and impostors."""

import json

import pytest

import graphgen
from graphgen.gates import audit_graph
from graphgen.model.findings import GateResult, Report
from graphgen.model.folder import load_graph
from tests.executor.building import grade, graph_of
from tests.library.composing.test_compose import compose
from tests.reports import PASSED_GATES
from tests.training import two_stages

BOTH = "tasks:\n  - from: one#probe\n  - from: two#probe\n"


def shelve(graph, **facts):
    folder, gates = load_graph(graph), PASSED_GATES | {"discrimination": GateResult(status="passed", facts=facts)}
    report = Report(
        format=1, graph=folder.graph.id, digest=folder.digest, verdict="verified", policy="test", gates=gates
    )
    (graph / "audit.json").write_text(report.model_dump_json())


@pytest.fixture
def library(tmp_path):
    for name in ("one", "two"):
        shelve(two_stages(tmp_path / "library" / name, id=name))
    return tmp_path / "library"


def test_two_sources_that_make_one_path_keep_all_that_they_had(tmp_path, library):
    graph = compose(tmp_path, library, BOTH)
    folder, run = load_graph(graph), grade(graph, graph / "reference")
    assert (run.confirmed_score, run.fidelity) == (1, "scaled")
    assert folder.tree.by_id["two.probe"].task.check.agreement.nearer_than == ("two.median",)
    facts = audit_graph(graph, gates=["discrimination"]).gates["discrimination"].facts["results"]["one.probe"]
    assert [each["status"] for each in facts["rewrites"].values()] == ["passed", "passed"]
    assert {name: each["status"] for name, each in facts["impostors"].items()} == {
        "one.median": "failed",
        "two.median": "unchanged",
    }
    assert load_graph(graphgen.compose(graph, tmp_path / "again", library=library)).digest == folder.digest


def test_a_margin_comes_along_and_an_impostor_of_other_tasks_does_not(tmp_path, library):
    shelve(library / "one", margin=["cut"], results={"cut": {"impostors": {"median": {"status": "unchanged"}}}})
    graph = compose(tmp_path, library, "tasks:\n  - from: one#cut\n")
    report = audit_graph(graph, gates=["grounding"], published=lambda name: [library / name])
    (graph / "audit.json").write_text(report.model_dump_json())
    assert grade(graph, graph / "reference").tasks["one.cut"].evidence == "margin"
    assert load_graph(graph).overlays("impostors") == {}


def test_commands_pass_their_files_on_within_their_package(tmp_path):
    experiments = {
        "train": {"run": "echo 2.5 > model && echo {} > {results}", "makes": "model"},
        "probe": {"run": "true && cat model > {results}", "after": "train"},
    }
    checks = {"probe": {"kind": "metric", "experiment": "probe", "expect": {"value": "table1/value"}}}
    files, claims = {"reference/notes.txt": ""}, {"table1/value": "2.5"}
    shelve(graph_of(tmp_path / "library/small", checks, files, claims, experiments=experiments))
    graph = compose(tmp_path, tmp_path / "library", "tasks:\n  - from: small#probe\n")
    assert grade(graph, graph / "reference").score == 1


def test_one_experiment_cannot_read_one_path_from_two_sources(tmp_path, library):
    own = {"mine": {"call": "mine:run", "after": ["one.pretrain", "two.pretrain"]}}
    with pytest.raises(graphgen.GraphgenError, match=r"recipe.yaml:\d+.*both make models/cut.json"):
        compose(tmp_path, library, f"{BOTH}experiments: {json.dumps(own)}\n")
