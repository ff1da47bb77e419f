"""A published ledger outlives the reader that wrote it, and an unpublished one gains nothing by naming that reader."""

import json

import pytest

import graphgen
from graphgen.gates.framework import cache
from graphgen.reading import paper as reading

GATE = "grounding"
PLAIN = "table1/plain/iterations"


@pytest.fixture
def library(ball, tmp_path, monkeypatch):
    """Holds the graph. Then the reader changes: it renames one cell, and this machine forgets its audits."""
    assert graphgen.publish(ball.save(), ball.paper, library=tmp_path / "library").outcome == "published"
    read = reading._read

    def later(path):
        paper = read(path)
        claims = [c.model_copy(update={"id": f"{c.id}-new"}) if c.id == PLAIN else c for c in paper.ledger.claims]
        return reading.replace(paper, ledger=paper.ledger.model_copy(update={"claims": tuple(claims)}))

    monkeypatch.setattr(reading, "_read", later)
    monkeypatch.setattr(reading, "VERSION", reading.VERSION + 1)
    monkeypatch.setattr(cache, "cache_folder", lambda name: tmp_path / "elsewhere")
    return tmp_path / "library"


def audit(graph, paper, library):
    report = graphgen.audit(graph, paper, gates=[GATE], library=library)
    return report.gates[GATE].status, "\n".join(finding.message for finding in report.findings)


def test_it_passes_and_the_auditor_hears_what_is_now_read_otherwise(ball, library):
    status, said = audit("heavy-ball", ball.paper, library)
    assert status == "passed"
    assert "reads 2 cells of the main text otherwise" in said


def test_new_amendments_are_still_checked(ball, library):
    ball.amend(PLAIN, row=["Plain descent"])
    assert audit(ball.save(), ball.paper, library)[0] == "passed"
    ball.amend(PLAIN, printed="725", value=725)
    assert audit(ball.save(), ball.paper, library)[0] == "failed"


def test_edited_claims_are_not_vouched_for(ball, library):
    ball.ledger["claims"] = [claim for claim in ball.ledger["claims"] if not claim["id"].startswith("table2")]
    assert audit(ball.save(), ball.paper, library)[0] == "failed"


def test_an_old_version_and_a_copied_report_vouch_for_nothing(ball, library, tmp_path):
    (tmp_path / "empty").mkdir()
    (ball.save() / "audit.json").write_bytes((library / "heavy-ball/audit.json").read_bytes())
    assert audit(ball.place, ball.paper, tmp_path / "empty")[0] == "failed"


def test_another_paper_is_not_vouched_for(ball, library, tmp_path):
    (tmp_path / "other.md").write_text(ball.paper.read_text() + "\nOne more line.\n")
    assert audit("heavy-ball", tmp_path / "other.md", library)[0] == "failed"


@pytest.mark.parametrize("edits", [{"value: 726": "value: 700", "'726'": "'700'"}, {"value: 726": "value: 700"}])
def test_a_number_forged_inside_the_library_is_still_looked_for(ball, library, edits):
    folder = library / "heavy-ball"
    for old, new in edits.items():
        (folder / "claims.yaml").write_text((folder / "claims.yaml").read_text().replace(old, new))
    report = json.loads((folder / "audit.json").read_text())
    claimed = graphgen.audit(folder, gates=[GATE], library=library)
    report["digest"], report["gates"][GATE]["facts"] = claimed.digest, claimed.gates[GATE].facts
    (folder / "audit.json").write_text(json.dumps(report))
    status, said = audit(folder, ball.paper, library)
    assert status == "failed"
    assert "does not print 1 number" in said
