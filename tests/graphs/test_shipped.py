"""The library that ships with the package."""

from pathlib import Path

import pytest

import graphgen
from graphgen.gates import audit_graph
from graphgen.gates.reports import FORMATS
from graphgen.library import published
from graphgen.model.contracts import Result
from graphgen.model.folder import load_graph

ROOT = Path(__file__).parents[2]
GRAPHS = list(published(ROOT / "graphs"))


@pytest.mark.parametrize("graph", GRAPHS, ids=lambda path: path.name)
def test_a_graph_is_as_it_was_verified_and_passes_the_static_gates_now(graph):
    folder = load_graph(graph)
    is_open = any(isinstance(check, Result) and check.is_open(folder) for check in folder.tree.checks)
    assert (folder.report().verdict, folder.report().digest) == ("accepted" if is_open else "verified", folder.digest)
    assert [each.message for each in audit_graph(graph, static_only=True).findings if each.severity == "error"] == []
    assert folder.graph.origin == "composed" or (ROOT / "papers" / f"{graph.name}.yaml").exists()


def test_the_page_of_reports_is_current():
    page = FORMATS["markdown"]([load_graph(path).report() for path in GRAPHS])
    assert (ROOT / "audit/library.md").read_text().rstrip() == page.rstrip(), "run audit/reports.py"


@pytest.mark.parametrize("solution", ["graphs/{}/reference", "audit/blind/{}"])
def test_right_solutions_of_the_post_hoc_tests_score_one(solution):
    name = "classifier-posthoc-tests"
    assert graphgen.run(ROOT / "graphs" / name, ROOT / solution.format(name), seed=7).confirmed_score == 1
