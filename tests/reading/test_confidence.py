"""A misread table is doubtful, and everyone who builds on it hears so."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import graphgen
from graphgen.agents.paper_files import write_paper
from graphgen.cli import app
from graphgen.reading import read_paper
from graphgen.reading.tables.confidence import rate_tables
from tests.reading.papers import latex, table

SOUND = r"& \multicolumn{2}{c}{A} & \multicolumn{2}{c}{B}\\ M & p & q & p & q\\\hline"
SOUND += r" x & 41.2 & 37.9 & 52.6 & 48.3\\ y & 66.1 & 59.4 & 71.1 & 67.6"
TWINS = r"M & V\\\hline x & 41.2\\ x & 37.9"
GRAPH = "{format: 1, id: twins, title: T, tasks: [{id: a, title: A, category: data, check: {kind: command, run: ls}}]}"


def changed(claims, first, **facts):
    return [claim.model_copy(update=facts) if at < first else claim for at, claim in enumerate(claims)]


MISREADINGS = {
    "a row is lost": (lambda claims: claims[:4], "gave no claim"),
    "a result is a label": (lambda claims: changed(claims, 4, row=("x", "12.34")), "may hold results"),
    "two rows have one name": (lambda claims: changed(claims, 4, row=("y",)), "same labels"),
    "a title is lost": (lambda claims: changed(claims, 1, column=("p",)), "has no title"),
    "a label is cut": (lambda claims: changed(claims, 4, row=("x (tuned",)), "pieces of a longer text"),
    "a setting is a result": (lambda claims: changed(claims, 1, column=("Epochs",), printed="300"), "may be settings"),
}


@pytest.mark.parametrize(("spoil", "said"), MISREADINGS.values(), ids=MISREADINGS)
def test_each_misreading_is_noticed_from_the_claims_alone(tmp_path, spoil, said):
    paper = latex(tmp_path, table(SOUND))
    assert [(each.id, each.confidence) for each in paper.tables] == [("table1", 1)]
    (rated,) = rate_tables(paper.document, spoil(list(paper.ledger.claims)))
    assert rated.is_doubtful
    assert said in str(rated)


def test_numbers_are_counted_in_the_source_and_not_only_in_the_cells(tmp_path):
    paper = latex(tmp_path, table(SOUND.replace("41.2", r"\cellcolor[gray]{0.85}\hspace{1.25em}41.2")))
    assert paper.tables[0].confidence == 1
    (whole,) = paper.document.blocks
    cut = replace(whole, cells=tuple(cell for cell in whole.cells if cell.row < 3))
    assert rate_tables(replace(paper.document, blocks=(cut,)), paper.ledger.claims[:4])[0].is_doubtful


def test_a_table_that_was_not_read_has_no_confidence(tmp_path):
    paper = latex(tmp_path, r"Text.\begin{table}\caption{R.}\includegraphics{t.png}\end{table}")
    assert [(each.id, each.confidence) for each in paper.ledger.doubtful] == [("table1", 0)]


def test_the_curator_the_author_and_the_auditor_are_told(tmp_path):
    latex(tmp_path, table(TWINS))
    file = str(tmp_path / "paper.tex")
    assert "DOUBTFUL, confidence 0.00" in CliRunner().invoke(app, ["claims", file]).stdout
    assert json.loads(CliRunner().invoke(app, ["claims", file, "--format", "json"]).stdout)["tables"][0]["doubtful"]
    write_paper(read_paper(file), tmp_path / "workspace")
    assert "table1 is doubtful" in (tmp_path / "workspace/notes.txt").read_text()
    graph = tmp_path / "graph"
    graph.mkdir()
    (graph / "graph.yaml").write_text(GRAPH)
    graphgen.claims(file, graph / "claims.yaml")
    report = graphgen.audit(graph, file, gates=["grounding"])
    assert report.gates["grounding"].facts["doubtful"] == {"table1": 0}
    assert any(f.severity == "warning" and "table1 is doubtful" in f.message for f in report.findings)
