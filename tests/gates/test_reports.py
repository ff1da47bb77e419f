import json
import os
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from markdown_it import MarkdownIt

from audit.calibration import defects, padding
from graphgen.errors import GraphgenError
from graphgen.gates import reports
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.table import GATES

ROOT = Path(__file__).parent.parent.parent
HOSTILE = "<img/src=x>|[a](b)*c*{0}\x1b"


@pytest.fixture
def rejected(ball):
    ball.twin(ball["iterations"])["id"] = HOSTILE
    return ball.audit(static_only=True)


def test_a_finding_reads_like_a_compilers(ball):
    ball.graph["tasks"].append(ball["setup"] | {"id": "again", "title": "Once more"})
    first, fix = reports.text(ball.audit("duplicate-padding")).splitlines()[:2]
    lines = (ball.place / "graph.yaml").read_text().splitlines()
    again, setup = lines.index("- id: again") + 1, lines.index("- id: setup") + 1
    where = f"{ball.place}/graph.yaml:{again}:3"
    assert first == f'{where}: error[duplicate-padding] "again" repeats the contract of "setup" (line {setup})'
    assert fix == "  That work gains 6.25% of the score, from 6.25% to 12.50%. Keep one of them."


def test_markdown_keeps_an_authors_text_as_text(rejected):
    page = MarkdownIt("commonmark").enable("table").render(reports.FORMATS["markdown"]([rejected, rejected]))
    assert "&lt;img/src=x&gt;|[a](b)*c*" in page
    assert "<img" not in page
    assert page.count("<table>") == 3


def test_junit_has_a_test_for_each_gate(rejected):
    suite = ElementTree.fromstring(reports.FORMATS["junit"]([rejected]).encode())[0]
    assert [case.get("name") for case in suite.iter("testcase")] == list(GATES)
    assert int(suite.get("failures")) == len(suite.findall("testcase/failure")) >= 1


def test_sarif_points_at_the_line(rejected):
    (run,) = json.loads(reports.FORMATS["sarif"]([rejected]))["runs"]
    place = run["results"][0]["locations"][0]["physicalLocation"]
    assert run["results"][0]["ruleId"] in {rule["id"] for rule in run["tool"]["driver"]["rules"]}
    assert place["region"]["startLine"] == rejected.findings[0].position.line
    assert place["artifactLocation"]["uri"].endswith("/graph.yaml")
    for rule in run["tool"]["driver"]["rules"]:
        assert rule["help"]["text"] == GATES[rule["id"]].explanation
        assert 0 < len(rule["fullDescription"]["text"]) <= 1024


@pytest.mark.parametrize("gate", GATES)
def test_every_gate_explains_itself_with_all_its_thresholds(gate):
    explanation = reports.explain(gate)
    assert explanation.startswith(f"{gate}\n\nRejects ")
    assert all(f"  {key}:" in explanation for key in load_policy().model_dump().get(gate, ()))


def test_reports_are_the_same_bytes_under_any_hash_seed(rules, cli):
    for defect in (*padding.DEFECTS, defects.wide_band, defects.reference_in_pack, defects.changed_number):
        defect(rules)
    arguments = ["audit", rules.save(), "--paper", rules.paper, "--static", "--format", "json"]
    one, other = (cli(*arguments, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12")
    assert one.returncode == 1
    assert len(json.loads(one.stdout)["findings"]) > 5
    assert one.stdout == other.stdout


def test_a_folder_of_graphs_gets_a_summary_and_the_worst_status(ball, rules, cli, tmp_path):
    ball.twin(ball["iterations"])
    ball.save(), rules.save()
    done = cli("audit", tmp_path, "--static")
    assert done.returncode == 1
    assert done.stdout.endswith("2 graphs: 1 incomplete, 1 rejected\n")


def test_the_hook_passes_a_sound_graph_and_stops_a_padded_one(ball, cli):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    arguments = [*hook["entry"].split()[1:], ball.save() / "claims.yaml", ball.place / "graph.yaml"]
    done = cli(*arguments)
    assert (done.returncode, done.stdout.count("heavy-ball:")) == (0, 1)
    ball.twin(ball["iterations"])
    ball.save()
    assert cli(*arguments).returncode == 1


def test_a_misspelt_gate_is_bad_usage(ball):
    with pytest.raises(GraphgenError, match='Did you mean "leakage"'):
        ball.audit("leekage")


def test_the_strict_policy_rejects_what_the_default_accepts(ball, rules):
    strict = ROOT / "audit/strict.yaml"
    # Neither has had a blind trial.
    assert [each.gate for each in rules.audit(static_only=True, policy=strict).findings] == ["trials"]
    report = ball.audit(static_only=True, policy=strict)
    assert (report.verdict, report.gates["category-balance"].status) == ("rejected", "failed")


def test_a_policy_file_cannot_pose_as_the_default(tmp_path):
    file = tmp_path / "policy.yaml"
    shutil.copy(ROOT / "graphgen/gates/framework/default.yaml", file)
    assert load_policy(file).label == "default"
    file.write_text("format: 1\nname: default\nclaim-coverage: {least_covered: 0}\n")
    assert load_policy(file).label.startswith("default@")
    assert load_policy(file).coverage.most_excused == load_policy().coverage.most_excused


def test_a_misspelt_threshold_is_an_error_at_its_line(tmp_path):
    (file := tmp_path / "policy.yaml").write_text("format: 1\nclaim-coverage:\n  least_coverd: 0.9\n")
    with pytest.raises(GraphgenError, match=r'(?s)policy.yaml:3:3.*Did you mean "least_covered"'):
        load_policy(file)
