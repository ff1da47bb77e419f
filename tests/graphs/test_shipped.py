"""The library that ships with the package."""

import json
from pathlib import Path

import pytest

import graphgen
from graphgen.gates import audit_graph
from graphgen.gates.reports import FORMATS
from graphgen.library import published
from graphgen.library.suites import expand
from graphgen.model.contracts import Result
from graphgen.model.folder import load_graph
from graphgen.model.trials import trials_of

ROOT = Path(__file__).parents[2]
GRAPHS = list(published(ROOT / "graphs"))


@pytest.mark.parametrize("graph", GRAPHS, ids=lambda path: path.name)
def test_a_graph_is_as_it_was_verified_and_passes_the_static_gates_now(graph):
    folder = load_graph(graph)
    is_open = any(isinstance(check, Result) and check.is_open(folder) for check in folder.tree.checks)
    assert (folder.report().verdict, folder.report().digest) == ("accepted" if is_open else "verified", folder.digest)
    assert [each.message for each in audit_graph(graph, static_only=True).findings if each.severity == "error"] == []
    assert folder.graph.origin == "composed" or (ROOT / "papers" / f"{graph.name}.yaml").exists()


def test_the_suites_hold_what_they_say():
    quick, needing = (expand([f"suite:{name}"], ROOT / "graphs") for name in ("quick", "needs-paper"))
    seconds = json.loads((ROOT / "audit/seconds.json").read_text())
    assert all(seconds[path.name] <= 20 and not load_graph(path).graph.environment.data for path in quick)
    records = {path: trials_of(load_graph(path)) for path in GRAPHS}
    scores = {path: (record.best(paper=True), record.best(paper=False)) for path, record in records.items()}
    assert needing == [path for path, best in scores.items() if None not in best and best[0] >= 0.9 and best[1] <= 0.5]


def test_the_page_of_reports_is_current():
    page = FORMATS["markdown"]([load_graph(path).report() for path in GRAPHS])
    assert (ROOT / "audit/library.md").read_text().rstrip() == page.rstrip(), "run audit/reports.py"


@pytest.mark.parametrize("solution", ["graphs/{}/reference", "audit/blind/{}"])
def test_right_solutions_of_the_post_hoc_tests_score_one(solution):
    name = "classifier-posthoc-tests"
    assert graphgen.run(ROOT / "graphs" / name, ROOT / solution.format(name), seed=7).confirmed_score == 1
