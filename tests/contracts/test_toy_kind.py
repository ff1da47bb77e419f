"""A kind of contract that the product has never seen needs one file and one line of the registry."""

import json
import shutil

import pytest
import yaml

import graphgen
from graphgen.contracts import KINDS
from graphgen.gates import audit_graph
from graphgen.model.folder import load_graph
from tests.contracts.toy_kind import Inverse
from tests.executor.building import EXAMPLES, grade, write


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(KINDS, "inverse", Inverse)


def with_toy(folder, **keys):
    shutil.copytree(EXAMPLES / "heavy-ball", folder)
    graph = yaml.safe_load((folder / "graph.yaml").read_text())
    check = {"kind": "inverse", "call": "undo:halve", "factor": 2, **keys}
    graph["tasks"].append({"id": "halve", "title": "Halving", "category": "method", "check": check})
    halve = "def halve(number):\n    return number / 2\n"
    return write(folder, {"graph.yaml": yaml.safe_dump(graph), "reference/undo.py": halve})


def test_it_is_graded_packed_and_drawn(tmp_path):
    graph = with_toy(tmp_path / "graph", slack=0.125)
    wrong = write(tmp_path / "wrong", {"undo.py": "def halve(number):\n    return number / 3\n"})
    options = {"only": ["halve"], "ignore_edges": True}
    assert grade(graph, graph / "reference", **options).tasks["halve"].status == "passed"
    assert grade(graph, wrong, **options).tasks["halve"].status == "failed"
    graphgen.pack(graph, tmp_path / "pack")
    assert "undoes a multiplication by 2" in (tmp_path / "pack/INSTRUCTIONS.md").read_text()
    assert load_graph(tmp_path / "pack").tree.by_id["halve"].task.check is None
    drawn = json.loads(graphgen.export(graph, tmp_path / "graph.json").read_text())
    assert drawn["kinds"]["inverse"] == "A function undoes a multiplication."
    assert drawn["tasks"][-1]["check"] == {"kind": "inverse", "call": "undo:halve", "factor": 2, "withheld": ["slack"]}


def test_the_gates_hear_what_it_says_of_itself(tmp_path):
    report = audit_graph(with_toy(tmp_path / "graph", factor=1, slack=5), static_only=True)
    found = {(each.gate, each.message) for each in report.findings if each.tasks == ("halve",)}
    assert found == {("contracts", "there is nothing to undo"), ("tolerance", "the slack is too wide")}


def test_it_is_published_and_composed(tmp_path):
    graph, library = with_toy(tmp_path / "graph"), tmp_path / "library"
    graphgen.publish(graph, paper=EXAMPLES / "heavy-ball.md", library=library, verify=True)
    assert load_graph(library / "heavy-ball").report().verdict == "verified"
    recipe = {"format": 1, "id": "halves", "title": "Halves", "tasks": [{"from": "heavy-ball#halve"}]}
    write(tmp_path / "recipe", {"recipe.yaml": yaml.safe_dump(recipe)})
    graphgen.compose(tmp_path / "recipe", tmp_path / "halves", library=library)
    assert load_graph(tmp_path / "halves").tree.leaves[0].task.check.call == "heavy_ball.undo:halve"
    assert grade(tmp_path / "halves", tmp_path / "halves/reference").score == 1
