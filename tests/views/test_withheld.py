import json
from typing import Literal

import pytest

import graphgen
from graphgen.api.export import FORMATS
from graphgen.contracts.command import Command
from graphgen.model.contracts import Contract
from graphgen.model.findings import Finding, GateResult, Report
from graphgen.model.folder import load_graph
from graphgen.model.results import TaskResult
from graphgen.views.withheld import shown_fields, shown_result
from tests.views.samples import HEAVY_BALL, edited, pretend_run

SECRETS = ["771001", "771002", "771003", "771004"]
TEXT_FORMATS = [name for name, form in FORMATS.items() if form.suffix not in ("", ".png", ".pdf", ".svg")]


@pytest.fixture
def graph(tmp_path):
    places = ["grad: 4,", "[1.8, 0.8]", "[-5, 5]", "[300, 900]"]
    filled = ["grad: 771001,", "[771002, 0.8]", "[-5, 771003]", "[300, 771004]"]
    return edited(HEAVY_BALL, tmp_path / "graph", *zip(places, filled, strict=True))


@pytest.mark.parametrize("name", TEXT_FORMATS)
def test_no_format_holds_a_hidden_case(graph, tmp_path, name):
    run = pretend_run(graph, {"step-right": TaskResult(status="failed", detail="771005", facts={"drawn": 771006})})
    options = {"run": run} if "run" in FORMATS[name].takes else {}
    text = graphgen.export(graph, tmp_path / "out", to=name, **options).read_text()
    assert "One step follows Equation 2" in text
    assert "77100" not in text


def test_they_are_there_when_asked_for(graph, tmp_path):
    run = pretend_run(graph, {"step-right": TaskResult(status="failed", detail="771005")})
    text = graphgen.export(graph, tmp_path / "out.html", run=run, hidden=True).read_text()
    assert all(secret in text for secret in [*SECRETS, "771005"])


def test_a_comparison_shows_the_hidden_cases_of_neither_version(graph, tmp_path):
    for later, earlier in [(graph, HEAVY_BALL), (HEAVY_BALL, graph)]:
        assert "77100" not in graphgen.export(later, tmp_path / "out.json", against=earlier).read_text()


def test_a_new_kind_of_contract_is_hidden_whole():
    class Quiz(Command):
        public = Contract.public
        kind: Literal["quiz"]
        run: str

    check = Quiz(kind="quiz", run="the answer")
    assert shown_fields(check, hidden=False) == {"kind": "quiz", "withheld": ["run"]}
    result = TaskResult(status="failed", measurements=[{"name": "answer", "reported": 42}])
    assert shown_result(result, check, hidden=False) == {"status": "failed", "withheld": ["measurements"]}


def test_gates_that_have_seen_the_answers_are_not_quoted(graph, tmp_path):
    names = ["mutation", "leakage", "reference", "tolerance", "a-later-gate"]
    findings = [
        Finding(gate=name, severity="error", message="771007", fix="771008", tasks=["step-right"]) for name in names
    ]
    gates = {name: GateResult(status="error", note="771009", facts={"x": 771000}) for name in [*names, "free-credit"]}
    head = {"format": 1, "graph": "heavy-ball", "digest": load_graph(graph).digest, "policy": "default"}
    report = Report(**head, verdict="rejected", gates=gates, findings=findings)
    text = graphgen.export(graph, tmp_path / "out.json", audit=report).read_text()
    assert "77100" not in text
    assert [finding["tasks"] for finding in json.loads(text)["audit"]["findings"]] == [["step-right"]] * 5


def test_a_page_does_not_tell_where_its_files_lay(tmp_path, failed_run):
    rejected = edited(HEAVY_BALL, tmp_path / "graph", ('"table2/*"', '"table2/plain/*"'))
    text = graphgen.export(rejected, tmp_path / "out.json").read_text()
    assert '"file": "claims.yaml"' in text
    assert str(tmp_path) not in text
    assert str(failed_run) not in graphgen.export(HEAVY_BALL, tmp_path / "out.json", run=failed_run).read_text()
