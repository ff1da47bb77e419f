import pytest

import graphgen
from graphgen.evaluation.plans.deriving import derive
from graphgen.evaluation.plans.wording import DOUBTS
from graphgen.model.folder import load_graph
from tests.training import two_stages

GRAPH = """
format: 1
id: shapes
title: Two fits
experiments:
  lines: {call: "s:lines", params: {rate: 0.5, data: null}, grid: {n: [10, 20, 40], _row: [a]}}
  curves: {call: "s:curves", repeats: 5, details: Fit both kinds of curve.}
tasks:
  - {id: setup, title: It imports, category: environment, check: &run {kind: command, run: "true"}}
  - id: method
    title: Method
    category: method
    needs: [setup]
    tasks:
      - id: loss
        title: The loss
        tasks:
          - {id: loss-exists, title: It is there, check: {kind: exists, symbol: "s:loss"}}
          - {id: loss-right, title: It is right, needs: [loss-exists], check: *run}
      - {id: step, title: The step, needs: [loss], check: *run}
      - {id: line, title: The line, details: Least squares., needs: [step], check: *run}
      - {id: spline, title: The spline, needs: [step], check: *run}
      - {id: wavelet, title: The wavelet, check: *run}
      - {id: noise, title: The noise, check: *run}
      - {id: curve, title: The curve, needs: [spline, wavelet], check: *run}
  - id: small
    title: Small lines win
    category: analysis
    needs: [line, noise]
    check: {kind: comparison, experiment: lines, at: {n: [10, 20]}, ascending: [a, b], uses: ["s:line"]}
  - {id: bent, title: A spline wins, category: analysis, needs: [curve],
     check: {kind: comparison, experiment: curves, ascending: [a, b]}}
  - {id: wavy, title: A wavelet wins, category: analysis, needs: [curve],
     check: {kind: comparison, experiment: curves, ascending: [a, c]}}
  - {id: essay, title: Discuss, category: analysis, needs: [bent], check: {kind: judged}}
waivers:
  - {claims: ["table9/*"], reason: needs-outside-data}
"""


@pytest.fixture
def made(tmp_path):
    (tmp_path / "graph.yaml").write_text(GRAPH)
    return list(derive(load_graph(tmp_path)))


def gold_for(made, *words):
    (gold,) = [gold for task, gold in made if all(word in task.request for word in words)]
    return gold


def test_a_result_needs_its_own_stages_in_their_order(made):
    gold = gold_for(made, 'the ordering of "Small lines win"')
    assert gold.stages == ("loss", "noise", "step", "line", "small")
    assert gold.dependencies == (("loss", "step"), ("step", "line"), ("noise", "small"), ("line", "small"))
    assert (gold.parameters, gold.analysis_type) == ({"rate": 0.5, "n": [10, 20]}, "comparison")


def test_a_method_that_the_graph_only_bundles_with_the_one_asked_for_is_optional(made):
    gold = gold_for(made, 'the ordering of "A ')
    own, other = ("spline", "wavelet") if "bent" in gold.stages else ("wavelet", "spline")
    assert (own in gold.stages, other in gold.stages, gold.optional_stages) == (True, False, (other,))


def test_each_kind_of_request_has_the_plan_that_the_edges_give(made):
    assert gold_for(made, "Halve rate").parameters == {"rate": 0.25, "n": [10, 20]}
    assert set(gold_for(made, "only the code", "The curve").stages) == {"loss", "step", "spline", "wavelet", "curve"}
    assert gold_for(made, '"Small lines win" came out wrong').stages == ("noise", "line")
    assert "small" not in gold_for(made, "came out wrong", '"Small lines win" came out right').stages
    impossible = gold_for(made, '". We need table9')
    assert (impossible.stages, "invent-data" in impossible.forbidden_stages) == (("state-limitation",), True)
    assert {"state-limitation", "loss"} < set(gold_for(made, "nothing. We need table9").stages)


def test_a_mistake_or_a_doubt_concerns_the_stages_that_rest_on_it(made):
    stages = {"The line": {"small"}, "The noise": {"small"}, "The curve": {"bent", "wavy"}}
    stages |= {"The spline": {"curve", "bent"}, "The wavelet": {"curve", "wavy"}}
    faults = [(task, gold) for task, gold in made if "we doubt" in task.request or "came to light" in task.request]
    assert len(faults) == 4
    for task, gold in faults:
        (spoilt,) = [names for title, names in stages.items() if title in task.request]
        assert set(gold.stages) == (spoilt - {"curve"} if "we doubt" in task.request else spoilt)


def test_every_catalogue_has_the_plan_among_distractors_and_shortcuts(made):
    assert len({task.layer for task, _ in made}) == 5
    for task, gold in made:
        offered = {stage.id: stage for stage in task.catalogue}
        assert len(offered) == len(task.catalogue)
        assert {*gold.stages, *gold.forbidden_stages, "copy-paper-numbers", "line", "curve"} < offered.keys()
        assert not {"essay", "loss-exists", "setup"} & offered.keys()
        assert (offered["line"].description, offered["line"].rests_on) == ("Method: The line. Least squares.", 2)
        assert gold.analysis_type in task.definitions
        assert ("As parameters" in task.request) == bool(gold.parameters)
        assert ("Fit both kinds of curve." in task.background) == bool({"bent", "wavy"} & offered.keys())


def test_the_command_gives_the_same_bytes_each_time(made, cli, tmp_path):
    graphgen.plan_tasks(tmp_path, out=tmp_path / "a.jsonl")
    assert cli("plan", "tasks", tmp_path, "--out", "b.jsonl").returncode == 0
    for ending in ("jsonl", "gold.jsonl"):
        assert (tmp_path / f"a.{ending}").read_bytes() == (tmp_path / f"b.{ending}").read_bytes()


def test_the_library_gives_tasks_that_the_template_script_reads_and_does_not_solve(tmp_path):
    tasks, plans = tmp_path / "tasks.jsonl", tmp_path / "plans.jsonl"
    made = graphgen.plan_tasks(["budworm-ordinal", "svm-information-criterion", "classifier-posthoc-tests"], out=tasks)
    graphgen.plan_run(tasks, provider="template", out=plans)
    scores = graphgen.plan_score([made.gold_file, plans], made.gold_file, out=tmp_path / "scores.jsonl").scores
    scripted = [score for score in scores if score.baseline]
    assert len(scripted) >= 75
    assert all(score.exact for score in scores if not score.baseline)
    assert all(score.analysis_type_match == score.parameter_score == 1 for score in scripted)
    assert 0.5 < sum(score.stage_f1 for score in scripted) / len(scripted) < 0.75
    assert len({gold.stages[-1] for gold in made.gold if gold.layer == "evidence constraint"} & set(DOUBTS)) > 2


def test_a_stage_that_reads_a_trained_model_follows_its_training(tmp_path):
    task, gold = next(
        pair for pair in derive(load_graph(two_stages(tmp_path))) if 'Reproduce "probe"' in pair[0].request
    )
    assert (gold.stages, gold.dependencies, gold.parameters) == (("cut", "probe"), (("cut", "probe"),), {"size": 40})
    said = {stage.id: stage.description for stage in task.catalogue}
    assert "It writes models/cut.json" in said["cut"] and "It reads models/cut.json" in said["probe"]
    assert "smaller than the paper's" in said["probe"] and "checks." not in task.model_dump_json()
