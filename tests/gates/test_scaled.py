"""Results that are held to the reference: what they count for, and how they may not be abused."""

import pytest

from graphgen.gates.claims.paper_ties import _method_names
from graphgen.library import open_for_run

HELD = {"against": "reference", "why": "over-budget"}
ORDER = {"kind": "comparison", "experiment": "convergence", "ascending": ["heavy_ball", "plain"]}


@pytest.fixture
def scaled(ball):
    """Run at a milder condition than the paper's, so that neither cell is reproduced."""
    ball.graph["experiments"]["convergence"] |= {"params": {"condition": 20}, "full": {"params": {"condition": 100}}}
    ball["iterations"]["check"] |= HELD
    return ball


def test_held_cells_are_checked_but_not_covered_and_the_graph_says_that_it_is_scaled(scaled):
    report = scaled.audit(verify=True)
    coverage = report.gates["claim-coverage"]
    assert (report.verdict, report.fidelity) == ("verified", "scaled"), report.findings
    assert (coverage.facts["coverage"], coverage.facts["checked"]) == (0, 1)
    assert coverage.facts["claims"]["table1/plain/iterations"] == {
        "state": "held",
        "required": True,
        "tasks": ["iterations"],
        "why": "over-budget",
    }
    assert "3 over-budget" in coverage.note and coverage.facts["tied_by"] == ["too-much-momentum"]
    assert open_for_run(scaled.place, draft=True).fidelity == "scaled"


def test_the_strict_policy_takes_no_scaled_graph(scaled):
    assert "this graph is scaled" in scaled.said("claim-coverage", policy="audit/strict.yaml")


def test_a_scaled_graph_needs_an_order_that_the_paper_states(scaled):
    scaled["too-much-momentum"].update({"claims": []})
    assert "reproduces no result or ordering" in scaled.said("claim-coverage")
    scaled["too-much-momentum"]["check"] = ORDER | {"ascending": ["plain", "heavy_ball"]}
    assert "reproduces no result or ordering" in scaled.said("claim-coverage")
    scaled["too-much-momentum"]["check"] = ORDER
    assert not scaled.said("claim-coverage")


@pytest.mark.parametrize(("reproduced", "is_tied"), [("heavy-ball", True), ("plain", False)])
def test_reproducing_only_a_baseline_ties_nothing(ball, reproduced, is_tied):
    ball.claim("table1/heavy-ball/iterations")["row"] = ["Heavy ball (ours)"]
    ball.ledger["claims"].append(ball.claim("table1/plain/iterations") | {"id": "table1/other/iterations"})
    cells = {name: f"table1/{name}/iterations" for name in ("heavy-ball", "plain", "other")}
    metric = ball["iterations"]["check"]
    ball["too-much-momentum"].update({"claims": [], "check": metric | {"expect": {reproduced: cells.pop(reproduced)}}})
    metric |= HELD | {"expect": cells}
    assert (not ball.said("claim-coverage")) == is_tied


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Sentence-BERT: Sentence Embeddings using Siamese BERT-Networks", "SBERT"),
        ("Solving Multi-Model MDPs by Coordinate Ascent and Dynamic Programming", "CADP"),
        ("Adam: A Method for Stochastic Optimization", "Adam"),
    ],
)
def test_a_methods_name_is_found_in_the_title(title, name):
    assert name in set(_method_names(title)) and "BERT" not in set(_method_names(title))


@pytest.mark.parametrize("why", ["over-budget", "not-reproduced", "too-noisy", "needs-outside-data"])
def test_what_the_reference_reproduces_may_not_be_held_to_it(ball, why):
    ball["iterations"]["check"] |= HELD | {"why": why}
    assert "which reproduces" in ball.said("reference")


def test_a_held_result_needs_variants_a_reason_and_a_full_setting_that_is_dear(scaled):
    scaled.graph["experiments"]["convergence"]["full"]["seconds"] = 30
    assert "needs no GPU and at most 30 s" in scaled.said("contracts")
    scaled["iterations"]["check"]["variants"] = 0
    assert "has no variants" in scaled.said("contracts")
    del scaled["iterations"]["check"]["why"]
    assert "needs a `why`" in scaled.said("structure")


def test_a_held_band_is_judged_by_the_references_number(scaled):
    scaled["iterations"]["check"]["tolerance"] = {"abs": 25}
    assert not scaled.said("tolerance")
    assert '±25 for "heavy_ball", and the reference gives' in scaled.said("free-credit")
