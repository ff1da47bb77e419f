"""Rewrites must pass, and a result that an impostor or a guess passes is weak."""

import pytest

from graphgen.executor import experiment_runs
from graphgen.gates import audit_graph
from graphgen.gates.framework.policy import load_policy
from tests.executor.building import grade, graph_of, write
from tests.executor.test_training import ONE_FEATURE, STUDY, trained

CODE = """
import math

def gain(n):
    return 50 + 30 * math.sin(n / 150)

def loss(n):
    return 5 + 3 * math.cos(n / 170)

def main(n):
    return {"gain": gain(n), "loss": loss(n)}

def side(n):
    return {"count": 40 + 25 * math.sin(n / 130)}
"""
HELD = {"kind": "metric", "against": "reference", "why": "over-budget"}
SIZES = {"params": {"n": 4000}, "vary": {"n": {"integers": [300, 2000]}}}


def wavy(folder, files):
    checks = {
        name: HELD | {"experiment": experiment, "expect": {name: f"table1/{name}"}, "tolerance": {"abs": band}}
        for name, experiment, band in [("gain", "main", 0.5), ("loss", "main", 0.05), ("count", "side", 0.5)]
    }
    experiments = {name: {"call": f"run:{name}", **SIZES} for name in ("main", "side")}
    claims = {f"table1/{name}": "1.000" for name in checks}
    overlays = {f"checks/{name}/run.py": text for name, text in files.items()}
    return graph_of(folder, checks, {"reference/run.py": CODE, **overlays}, claims, experiments=experiments)


def single(folder, expression, paper, band, **experiment):
    check = {"kind": "metric", "experiment": "e", "expect": {"y": "table1/y"}, "tolerance": {"abs": band}}
    experiment = {"call": "run:run", **SIZES, **experiment}
    code = f"from math import *\nimport random\ndef run(n, m=1, epochs=1, seed=0):\n    return {{'y': {expression}}}\n"
    return graph_of(
        folder, {"y": check}, {"reference/run.py": code}, {"table1/y": paper}, experiments={"e": experiment}
    )


def audited(graph, gate="discrimination", **options):
    report = audit_graph(graph, gates=[gate], **options)
    said = "\n".join(f"{each.severity}: {each.message}. {each.fix}" for each in report.findings)
    return report, report.gates[gate].facts, said


def shifted(by):
    return CODE.replace("50 + 30", f"{50 + by} + 30")


def test_each_overlay_is_measured_on_the_results_that_it_changes(tmp_path):
    overlays = {
        "rewrites/near": shifted(0.1),
        "rewrites/far": shifted(1.5),
        "rewrites/same": CODE + "# A comment.\n",
        "impostors/close": shifted(0.25),
        "impostors/wrong": CODE.replace("5 + 3 *", "5.2 + 3 *"),
        "impostors/broken": "import nothing_of_the_kind\n",
    }
    report, facts, said = audited(wavy(tmp_path, overlays))
    assert report.gates["discrimination"].status == "failed" and facts["margin"] == ["gain"]
    assert said.count("error:") == 1 and 'the rewrite "far" fails "gain" (at 3 of the band)' in said
    assert 'the impostor "close" passes (at 0.5 of the band)' in said
    assert 'the impostor "broken" only crashes' in said and 'the rewrite "same" is the reference' in said
    assert facts["results"]["gain"]["rewrites"]["near"] == {"status": "passed", "distance": 0.2}
    assert facts["results"]["loss"]["impostors"] == {
        "broken": {"status": "crashed"},
        "close": {"status": "unchanged"},
        "wrong": {"status": "failed", "distance": 4},
    }


def test_margin_reaches_runs_and_is_capped(tmp_path):
    graph = wavy(tmp_path / "graph", {"impostors/alike": CODE.replace("40 + 25 *", "40 + 0 + 25 *")})
    report, facts, said = audited(graph)
    assert facts["margin"] == ["count"] and "changes what no experiment returns" in said and "error:" not in said
    (graph / "audit.json").write_text(report.model_dump_json())
    run = grade(graph, graph / "reference")
    assert (run.score, run.confirmed_score, run.tasks["count"].evidence) == (1, pytest.approx(2 / 3), "margin")
    policy = load_policy(write(tmp_path, {"p.yaml": "format: 1\ncontracts: {most_unconfirmed: 0.3}"}) / "p.yaml")
    assert "33% of the results' weight is unconfirmed" in audited(graph, policy=policy)[2]


def test_editing_an_impostor_runs_that_impostor_alone(tmp_path, monkeypatch):
    graph = wavy(tmp_path, {"rewrites/near": shifted(0.1), "impostors/a": shifted(2), "impostors/b": shifted(3)})
    assert audited(graph)[1]["margin"] == []
    programs, run = set(), experiment_runs._run
    monkeypatch.setattr(
        experiment_runs, "_run", lambda caller, *rest: programs.add(caller.program) or run(caller, *rest)
    )
    write(graph, {"checks/impostors/a/run.py": f"{shifted(0.2)}# {tmp_path.stat().st_mtime_ns}\n"})
    assert audited(graph)[1]["margin"] == ["gain"] and len(programs) == 1


TWO = {"params": {"n": 4000, "m": 9}, "vary": SIZES["vary"] | {"m": {"between": [0.5, 40]}}}


@pytest.mark.parametrize(
    ("expression", "band", "experiment", "how"),
    [
        ("80 * (n / 4000) ** 0.25 + sin(n)", 2, {}, "the ratio of n to the power 0.25"),
        ("80 + 16 * log(n / 4000)", 0.1, {}, "the logarithm of n"),
        ("80 * sqrt(n / 4000) * 9 / m", 0.1, TWO, "of m to the power -1"),
        ("80 if n == 4000 else 63 + sin(n)", 2, {}, "one number for every variant"),
        ("80 if n == 4000 else 40 + 25 * sin(n)", 2, TWO, None),
    ],
)
def test_formulas_pass_only_what_follows_them(tmp_path, expression, band, experiment, how):
    _, facts, said = audited(single(tmp_path, expression, "80.0", band, **experiment))
    assert (facts["margin"], said) == ([], "") if how is None else (facts["margin"] == ["y"] and how in said)


@pytest.mark.parametrize(("rest", "status"), [("1 / epochs", "passed"), ("50 / epochs", "failed"), ("0", "unchanged")])
def test_an_under_trained_reference_counts_if_it_changes_the_outputs(tmp_path, rest, status):
    graph = single(tmp_path, f"80 + 25 * sin(n - 4000) - {rest}", "80.0", 1, params={"n": 4000, "epochs": 100})
    facts = audited(graph)[1]
    assert facts["results"]["y"]["guessers"]["under-trained (epochs)"]["status"] == status
    assert facts["margin"] == ["y"] * (status == "passed")


def test_agreement_tells_a_cheaper_method_apart_where_accuracy_does_not(tmp_path):
    lists = {"checks/impostors/tilted/study.py": STUDY.replace(".astype(int)", ".astype(int).tolist()") + ONE_FEATURE}
    _, facts, said = audited(write(trained(tmp_path), lists))
    tilted, guessers = (facts["results"]["accuracy"][kind] for kind in ("impostors", "guessers"))
    assert facts["margin"] == [] and tilted["tilted"]["distance"] < 1 < tilted["tilted"]["disagreement"]
    assert guessers["constant"]["distance"] < 1 < guessers["constant"]["disagreement"]
    assert min(guessers[f"{name}-predictions"]["distance"] for name in ("constant", "shipped")) > 3
    assert said.startswith("warning: there are no rewrites") and "no impostors" not in said
