"""An edited audit.json earns a graph nothing."""

import json
import shutil

import pytest

import graphgen
from graphgen.errors import RejectedError
from graphgen.gates.framework.origins import ORIGINS
from graphgen.model.findings import GateResult, Report
from graphgen.model.folder import load_graph
from graphgen.model.verdicts import as_supported
from tests.executor.building import EXAMPLES
from tests.reports import PASSED_GATES


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    home = tmp_path_factory.mktemp("published")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRAPHGEN_CACHE", str(home / "cache"))
        graph = shutil.copytree(EXAMPLES / "heavy-ball", home / "graph")
        lines = (graph / "graph.yaml").read_text().splitlines(keepends=True)
        (graph / "graph.yaml").write_text("".join(line for line in lines if "packages:" not in line))
        graphgen.publish(graph, paper=EXAMPLES / "heavy-ball.md", library=home / "library")
    return home


@pytest.fixture
def graph(tmp_path, published, monkeypatch):
    monkeypatch.setenv("GRAPHGEN_CACHE", str(published / "cache"))
    (tmp_path / "empty").mkdir()
    return shutil.copytree(published / "library", tmp_path / "library") / "heavy-ball"


def edit(graph, change):
    report = json.loads((graph / "audit.json").read_text())
    change(report)
    (graph / "audit.json").write_text(json.dumps(report))


FORGERIES = {
    "accepted": lambda report: None,
    "incomplete": lambda report: report["gates"].pop("free-credit"),
    "rejected": lambda report: report["gates"]["leakage"].update(status="failed"),
}


@pytest.mark.parametrize("verdict", FORGERIES)
def test_a_verdict_is_no_better_than_its_gates(graph, verdict):
    edit(graph, lambda report: (report.update(verdict="verified"), FORGERIES[verdict](report)))
    assert [entry.verdict for entry in graphgen.list_graphs(graph.parent)] == [verdict]
    if verdict != "accepted":
        with pytest.raises(RejectedError, match="not published"):
            graphgen.run("heavy-ball", graph / "reference", library=graph.parent)


def test_an_audit_does_not_pass_to_another_ledger_with_its_digest(graph):
    (graph / "claims.yaml").write_text((graph / "claims.yaml").read_text().replace("99", "98"))
    edit(graph, lambda report: report.update(digest=load_graph(graph).digest))
    assert [entry.verdict for entry in graphgen.list_graphs(graph.parent)] == ["changed"]


def test_outside_a_library_a_score_is_a_draft_unless_the_audit_can_be_repeated(graph, tmp_path):
    def run():
        return graphgen.run(graph, graph / "reference", library=tmp_path / "empty")

    assert not run().draft
    (graph / "claims.yaml").write_text((graph / "claims.yaml").read_text().replace("99", "98"))
    folder = load_graph(graph)
    edit(graph, lambda report: report.update(digest=folder.digest))
    edit(graph, lambda report: report["gates"]["grounding"]["facts"].update(ledger=folder.digest_of(["claims.yaml"])))
    forged = run()
    assert forged.draft and "grounding does not pass here" in forged.notes[0]


@pytest.mark.parametrize("origin", ORIGINS, ids=lambda origin: origin.stated)
def test_no_exemption_that_the_gates_grant_lowers_a_verdict(origin):
    gates = PASSED_GATES | dict.fromkeys(origin.exempt, GateResult(status="not-applicable"))
    head = {"format": 1, "graph": "g", "digest": "", "policy": "default", "origin": origin.stated}
    verdict = "accepted" if "reference" in origin.exempt else "verified"
    assert as_supported(Report(**head, verdict=verdict, gates=gates)).verdict == verdict
