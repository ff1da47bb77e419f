import csv
import json

import pytest

import graphgen
from graphgen import GraphgenError
from tests.agents.scripted import ScriptedServer

GOLD = [{"task_id": name, "stages": ["a", "b"], "layer": layer} for name, layer in (("t1", "x"), ("t2", "x"), (3, "y"))]
RIGHT = {"task_id": "t1", "provider": "p", "stages": ["a", "b"]}


@pytest.fixture
def score(jsonl, tmp_path):
    def score(*plans, gold=GOLD):
        return graphgen.plan_score(jsonl("plans", *plans), jsonl("gold", *gold), out=tmp_path / "scores.jsonl")

    return score


def test_the_command_writes_a_row_for_each_task_and_names_stray_ids(cli, jsonl, tmp_path):
    plans = jsonl("plans", RIGHT, RIGHT | {"task_id": "3", "stages": ["a"]}, RIGHT | {"task_id": "t9"})
    done = cli("plan", "score", "--predictions", plans, "--gold", jsonl("gold", *GOLD), "--out", "s.jsonl")
    rows = [json.loads(line) for line in (tmp_path / "s.jsonl").read_text().splitlines()]
    found = [(row["task_id"], row["status"], row["stage_f1"]) for row in rows]
    assert found == [("t1", "ok", 1), ("t2", "missing", None), ("3", "ok", 2 / 3)]
    assert [line.split()[-1] for line in done.stderr.splitlines()] == ["t9", "t2"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"task_id": "t2", "stages": ["a"', "not valid JSON"),
        ('[{"task_id": "t2"}]', "not a JSON object"),
        ('{"task_id": "t2", "stages": [], "stages": ["a"]}', '"stages" is repeated'),
        ('{"a":' * 5000, "nested"),
        ({"stages": []}, "`task_id` is missing"),
        ({"task_id": "t2", "stage": ["a"]}, 'Did you mean "stages"'),
        ({"task_id": "t2", "stages": "a, b"}, "`stages`: should be a list"),
        ({"task_id": "t2", "dependencies": [["a", "b", "c"]]}, "list of pairs"),
        ({"task_id": "t2", "format": 2}, "`format`"),
        (RIGHT, r'"t1" is repeated \(first at .*plans.jsonl:1\)'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_line_is_named_by_its_number(score, tmp_path, line, message):
    with pytest.raises(GraphgenError, match=rf"(?s)plans.jsonl:3: .*{message}"):
        score(RIGHT, "", line)
    assert not (tmp_path / "scores.jsonl").exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [({"forbidden_stages": ["A"]}, "both in the plan and forbidden"), ({"dependencies": [["a", "a"]]}, "circle")],
)
def test_gold_that_no_plan_can_meet_is_refused(score, change, message):
    with pytest.raises(GraphgenError, match=f"gold.jsonl:1: .*{message}"):
        score(RIGHT, gold=[GOLD[0] | change])


def test_lines_as_other_tools_write_them_are_read(score):
    result = score('\ufeff{"taskId": "t1", "Stages": [" A", "b"], "dependencies": null, "note": "a\u2028b"}\r')
    assert (result.scores[0].stage_f1, result.notes[0].split()[-1]) == (1, "note")


def test_scores_never_replace_an_input(jsonl):
    gold = jsonl("gold", *GOLD)
    with pytest.raises(GraphgenError, match="would replace"):
        graphgen.plan_score(gold, gold, out=gold)


def test_providers_are_held_to_the_same_tasks_unless_they_divided_them(score):
    other = RIGHT | {"provider": "q"}
    assert len(score(RIGHT, other | {"task_id": "t2"}, other | {"task_id": "3"}).scores) == 3
    assert [row.status for row in score(RIGHT, other, other | {"task_id": "t2"}).scores].count("missing") == 3


def test_a_failure_is_in_no_mean_and_an_answer_that_is_no_plan_is_a_zero(score, tmp_path):
    base = {"provider": "=p|<b>"}
    score(RIGHT | base, base | {"task_id": "t2", "status": "invalid"}, base | {"task_id": 3, "error": "refused"})
    graphgen.plan_summarize(tmp_path / "scores.jsonl", out=tmp_path / "report")
    rows = list(csv.DictReader((tmp_path / "report/summary.csv").read_text().splitlines()))
    assert [(row["by"], row["group"], row["tasks"], row["scored"], row["stage_f1"]) for row in rows] == [
        ("provider", "all", "3", "2", "0.5"),
        ("layer", "x", "2", "2", "0.5"),
        ("layer", "y", "1", "0", ""),
        ("status", "error", "1", "0", ""),
        ("status", "invalid", "1", "1", "0.0"),
        ("status", "ok", "1", "1", "1.0"),
        ("error", "not-a-plan", "1", "1", "0.0"),
        ("error", "provider-error", "1", "0", ""),
    ]
    assert rows[0]["provider"] == "'=p|<b>"
    assert r"| =p\|\<b\> |" in (tmp_path / "report/summary.md").read_text()


def test_structured_answers_on_boundaries_and_evidence_are_queued_and_still_scored(score):
    layers = ("Boundary control", "evidence_constraint", "execution planning")
    gold = [GOLD[0] | {"task_id": layer, "layer": layer} for layer in layers]
    plans = [RIGHT | {"task_id": layer} | who for layer in layers for who in ({}, {"provider": "r", "baseline": True})]
    result = score(*plans, gold=gold)
    assert [(row.task_id, row.stage_f1) for row in result.scores if row.review_id] == [(name, 1) for name in layers[:2]]
    assert "Stages: a, b." in result.review_file.read_text()


def test_the_judge_reads_a_rubric_and_is_asked_again_when_it_changes(jsonl, tmp_path):
    files, rubric = (jsonl("plans", RIGHT | {"text": "First a."}), jsonl("gold", GOLD[0])), tmp_path / "rubric.md"
    with ScriptedServer(['{"verdict": "pass"}', '{"verdict": "fail"}']) as server:
        passed = []
        for text in ("Be kind.", "Be kind.", "Be strict."):
            rubric.write_text(text)
            judging = {"judge": "openai/any", "judge_url": server.url(), "rubric": rubric}
            passed.append(graphgen.plan_score(*files, out=tmp_path / "s.jsonl", **judging).prose.judge_passed)
    assert (passed, ["Be strict." in str(request) for request in server.requests]) == ([1, 1, 0], [False, True])
