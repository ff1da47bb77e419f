import json

import pytest

import graphgen
from graphgen.gates import audit_graph
from graphgen.gates.framework import cache
from graphgen.model.folder import load_graph

GATE = "grounding"
PLAIN = "table1/plain/iterations"


def grounding(path, **options):
    return audit_graph(path, gates=[GATE], **options).gates[GATE].status


def test_a_ledger_that_leaves_out_a_table_is_rejected(ball):
    ball.ledger["claims"] = [claim for claim in ball.ledger["claims"] if not claim["id"].startswith("table2")]
    assert "leaves out 2 claims" in ball.said(GATE)


def test_a_true_amendment_passes_and_is_counted(ball):
    ball.amend("text/tolerance", "add", kind="number", printed="0.98", value=0.98, position={"line": 13})
    result = ball.audit(GATE).gates[GATE]
    assert (result.status, result.facts["amendments"]) == ("passed", {"add": 1})


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"printed": "725", "value": 725}, "and it does not"),
        ({"printed": "726", "value": 700}, "leaves the value 700"),
        ({"precision": 100}, "leaves the precision 100"),
        ({"spread": 726}, "leaves the spread 726"),
        ({"printed": "99", "value": 99}, "gives it the number of"),
        ({"printed": "0.98", "value": 0.98, "position": {"line": 13}}, "from outside table1"),
        ({"printed": "726", "value": 726, "position": {"file": "heavy-ball.md"}}, "does not say where"),
        ({"action": "same_as", "same_as": "table1/heavy-ball/iterations"}, "says that 726 repeats 99"),
        ({"action": "same_as", "same_as": PLAIN}, "repeats no other claim"),
    ],
)
def test_a_false_amendment_is_rejected(ball, fields, said):
    ball.amend(PLAIN, **fields)
    assert said in ball.said(GATE)


def test_a_coarse_number_cannot_stand_for_finer_ones(ball):
    ball.amend("text/one", "add", kind="number", printed="1", value=1, precision=1, position={"line": 13})
    ball.amend("table2/plain/milliseconds", "same_as", same_as="text/one")
    assert "says that 1.3 repeats 1" in ball.said(GATE)


def test_an_audit_json_that_the_author_wrote_grounds_nothing(ball):
    honest = ball.audit(GATE)
    ball.claim(PLAIN)["value"] = 700
    path = ball.save()
    forged = json.loads(honest.model_dump_json()) | {"verdict": "verified"}
    claimed = audit_graph(path, gates=[GATE])
    forged["digest"], forged["gates"][GATE]["facts"] = claimed.digest, claimed.gates[GATE].facts
    (path / "audit.json").write_text(json.dumps(forged))
    assert grounding(path) == "skipped"
    assert graphgen.publish(path, library=path.parent / "library").outcome == "refused"


def test_a_published_ledger_keeps_its_grounding_on_another_machine(ball, tmp_path, monkeypatch):
    library = tmp_path / "library"
    published = graphgen.publish(ball.save(), ball.paper, library=library).path
    assert grounding(published) == "passed"
    monkeypatch.setattr(cache, "cache_folder", lambda name: tmp_path / "elsewhere")
    ball["setup"]["title"] = "Another title"
    assert graphgen.audit(ball.save(), gates=[GATE], library=library).gates[GATE].status == "passed"
    ball.claim(PLAIN)["value"] = 700
    assert graphgen.audit(ball.save(), gates=[GATE], library=library).gates[GATE].status == "skipped"


@pytest.mark.parametrize("origin", ["imported", "composed"])
def test_an_origin_is_no_way_to_be_accepted_without_a_paper(ball, origin):
    ball.graph["origin"] = origin
    ball.ledger["sources"] = [{"kind": "graph", "name": "heavy-ball", "digest": "0" * 64}]
    for task in ball.leaves():
        task["source"] = f"heavy-ball#{task['id']}"
    assert ball.audit(paper=None, static_only=True).gates[GATE].status in ("skipped", "failed")


@pytest.mark.parametrize(
    ("printed", "value", "said"),
    [("10^269.14", 269.14, ""), ("10^269.14", 1e269, "leaves the value"), ("10^269.15", 269.15, "and it does not")],
)
def test_a_fractional_power_of_ten_stands_for_its_exponent(ball, tmp_path, printed, value, said):
    paper = tmp_path / "paper.md"
    paper.write_text(ball.paper.read_text().replace("not a publication.", "one of $10^{269.14}$."))
    ball.amend("text/median", "add", kind="number", printed=printed, value=value, position={"line": 5})
    found = ball.said(GATE, paper=paper)
    assert said in found if said else not found
    assert load_graph(ball.place).claims["text/median"].precision == 0.01
