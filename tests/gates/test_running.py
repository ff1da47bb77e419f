"""The gates that run code."""

import shutil

import pytest

import graphgen
from audit.calibration import defects
from graphgen.errors import GraderError
from graphgen.gates import audit_graph
from graphgen.gates.dynamic import runner

SMALL = "format: 1\nmutation: {per_task: 12, result_mutants: 0}\nreference: {seeds: 2}\n"


@pytest.fixture
def ball(ball):
    ball.graph["environment"]["packages"] = []
    return ball


@pytest.fixture
def small(tmp_path):
    (tmp_path / "small.yaml").write_text(SMALL)
    return tmp_path / "small.yaml"


def test_the_example_is_verified_and_a_second_audit_runs_nothing(ball, monkeypatch):
    first = ball.audit(verify=True)
    assert first.verdict == "verified"
    assert first.gates["free-credit"].facts["reciter"] == pytest.approx(2 / 15, abs=1e-6)
    assert first.gates["mutation"].facts["caught"] == first.gates["mutation"].facts["changing"] >= 10
    monkeypatch.setattr(runner, "execute", None)
    monkeypatch.setattr(runner, "submitting", None)
    assert ball.audit(verify=True) == first
    ball.graph["provenance"] = {"by": "someone"}
    assert ball.audit(verify=True).verdict == "verified"
    ball.files["reference/optim.py"] = "def step(): ..."
    with pytest.raises(TypeError, match="NoneType"):
        ball.audit(verify=True)


def test_with_no_reference_a_graph_is_accepted_but_cannot_be_verified(ball):
    shutil.rmtree(ball.save() / "reference")
    assert audit_graph(ball.place, paper=ball.paper).verdict == "accepted"
    assert audit_graph(ball.place, paper=ball.paper, verify=True).verdict == "incomplete"


def test_with_no_sandbox_the_audit_is_incomplete(ball, monkeypatch):
    def refuse(*_, **__):
        raise GraderError("no sandbox works on this machine", fix="Install bubblewrap.")

    monkeypatch.setattr(runner, "choose", refuse)
    report = ball.audit()
    assert report.verdict == "incomplete"
    assert "Install bubblewrap" in report.gates["free-credit"].note


def test_credit_for_nothing_is_found_behind_an_edge(ball):
    ball["step-exists"]["check"] = {"kind": "command", "run": "python --version"}
    assert 'an empty submission passes "step-exists"' in ball.said("free-credit")


def test_results_that_can_be_recited_are_rejected(ball):
    defects.recitable_results(ball)
    assert "reciting the paper scores 66.7%" in ball.said("free-credit")


def test_a_reference_that_returns_a_constant_makes_a_contract_that_a_stub_passes(ball):
    ball["step-right"]["check"] |= {"call": "flat:step", "examples": [], "cases": []}
    ball.files["reference/flat.py"] = "def step(**_):\n    return 7.25\n"
    assert 'a stub that returns a constant passes "step-right"' in ball.said("free-credit")


def test_a_starter_must_not_do_the_work(ball):
    ball.files["starter/optim.py"] = (
        "step = lambda x, v, grad, rate, beta: (x + beta*v - grad*rate, beta*v - grad*rate)"
    )
    assert 'starter/ passes "step-right"' in ball.said("free-credit")


def test_a_reference_that_recites_is_found_with_or_without_uses(ball, small):
    ball.files["reference/experiments.py"] = (
        "def convergence(condition):\n"
        "    return {'heavy_ball': 0.99 * condition, 'plain': 7.26 * condition, 'overshoot': 13.0 * condition}\n"
    )
    found = ball.findings("reference", policy=small)
    assert [each.tasks for each in found] == [("iterations",), ("too-much-momentum",)]


def test_a_noisy_reference_is_sent_to_calibrate_which_finds_the_tolerance_that_it_needs(ball):
    ball.graph["experiments"]["convergence"]["repeats"] = 1
    ball.remove(ball["too-much-momentum"])
    ball["iterations"]["check"] |= {"tolerance": "printed", "variants": 0}
    ball.files["reference/experiments.py"] = (
        "import random, optim\n"
        "def convergence(condition, seed):\n"
        "    plain = random.Random(seed).gauss(7.26 * condition, 20)\n"
        "    return {'heavy_ball': optim.step(condition - 1, 0, 0, 0, 0)[0], 'plain': plain}\n"
    )
    report = ball.audit("reference")
    assert report.gates["reference"].facts["spread"]["table1/plain/iterations"]["deviation"] > 1
    assert report.verdict == "rejected"
    assert "Run `calibrate`" in report.findings[0].fix
    (change,) = graphgen.calibrate(ball.save()).changes
    assert change.path[-1] == "tolerance" and 45 < change.value["plain"]["abs"] < 90
    ball["iterations"]["check"]["tolerance"] = change.value
    assert not ball.audit("reference").findings


def test_no_band_is_suggested_that_the_tolerance_gate_would_reject(ball):
    ball.graph["experiments"]["convergence"]["repeats"] = 1
    ball.remove(ball["too-much-momentum"])
    ball["iterations"]["check"] |= {"tolerance": {"rel": 0.3}, "variants": 0}
    ball.files["reference/experiments.py"] = (
        "import random, optim\n"
        "def convergence(condition, seed):\n"
        "    return {'heavy_ball': optim.step(99, 0, 0, 0, 0)[0], 'plain': random.Random(seed).uniform(520, 930)}\n"
    )
    said = ball.said("reference", "warning")
    assert "a rough estimate from 3 seeds" in said
    found = graphgen.calibrate(ball.save(), seeds=8)
    assert [change.path[-1] for change in found.changes] == ["repeats"]


def test_a_survivor_is_named_with_its_line_and_its_task(ball, small):
    at_rest = {"args": {"x": 2, "v": 0, "grad": 4, "rate": 0.25, "beta": 0.9}, "expect": [1, -1]}
    ball["step-right"]["check"] |= {"cases": [at_rest], "draw": None}
    survivor = ball.findings("mutation", policy=small)[0]
    assert survivor.tasks == ("step-right",)
    assert (survivor.position.file, survivor.position.line) == (str(ball.place / "reference/optim.py"), 3)
    assert "beta" in survivor.message


def test_a_fault_that_changes_no_behaviour_is_no_survivor(ball, small):
    source = (ball.folder.path / "reference/optim.py").read_text()
    ball.files["reference/optim.py"] = source.replace("    velocity =", "    unused = 2 * x + 1\n    velocity =")
    result = ball.audit("mutation", policy=small).gates["mutation"]
    assert result.status == "passed"
    assert result.facts["unchanged"] >= 1


def test_tests_that_a_stub_passes_are_rejected(rules):
    rules.files["checks/test_extrapolator.py"] = (
        "def test_it(submission):\n    assert submission('rules:Extrapolator')().push(1) is not None\n"
    )
    rules.files["starter/rules.py"] = None
    rules.graph |= {"tasks": [rules["extrapolator"] | {"category": "method"}]}
    assert 'a stub that returns a constant passes "extrapolator"' in rules.said("free-credit")


def test_a_result_may_be_the_length_of_what_a_method_returns(ball, small):
    ball.remove(ball["iterations"])
    ball.remove(ball["step-exists"])
    ball["step-right"]["check"] = {"kind": "function", "call": "optim:upto", "cases": [{"args": [2], "expect": [0, 1]}]}
    ball["too-much-momentum"]["check"]["variants"] = 0
    ball.files["reference/optim.py"] = "def upto(n):\n    return list(range(n))\n"
    ball.files["reference/experiments.py"] = (
        "from optim import upto\n"
        "def convergence(condition):\n"
        "    return {'heavy_ball': len(upto(5)), 'overshoot': len(upto(condition))}\n"
    )
    assert ball.audit("reference", policy=small).gates["reference"].status == "passed"
