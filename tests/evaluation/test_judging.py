import json

import pytest

import graphgen
from graphgen import GraphgenError
from graphgen.agents import open_provider
from graphgen.evaluation.judging.judge import enqueue
from graphgen.evaluation.judging.queue import Item, verdicts_of
from graphgen.evaluation.spreadsheet import read_table, write_table
from tests.agents.scripted import Fail, ScriptedServer

PASS, FAIL = '{"reason": "Sound.", "verdict": "Pass"}', '{"reason": "=No.", "verdict": "fail"}'
GRAPH = """
format: 1
id: essay
title: An essay
tasks:
  - {id: runs, title: It runs, category: environment, check: {kind: command, run: "true"}}
  - {id: why, title: Why it works, category: analysis, check: {kind: judged, question: "Is the reason given?"}}
"""


def edit(queue, **columns):
    """Fill columns in, sort the rows the other way, and save with commas, as a spreadsheet might."""
    rows = [row.cells for row in read_table(queue, ["id"])]
    for name, cells in columns.items():
        rows = [row | {name: cell} for row, cell in zip(rows, cells, strict=True)]
    write_table(queue.with_suffix(".csv"), list(rows[0]), [list(row.values()) for row in reversed(rows)])
    queue.with_suffix(".csv").replace(queue)


@pytest.fixture
def score(tmp_path):
    def score(texts=("=Align.\nThen\tbuild.", "Guess."), **options):
        plans = [{"task_id": "t1", "stages": ["a"], "text": texts[0]}, {"task_id": "t2", "free_text": texts[1]}]
        for name, lines in (("plans", plans), ("gold", [{"task_id": f"t{n}", "stages": ["a", "b"]} for n in (1, 2)])):
            (tmp_path / name).write_text("\n".join(map(json.dumps, lines)))
        return graphgen.plan_score(tmp_path / "plans", tmp_path / "gold", out=tmp_path / "scores.jsonl", **options)

    return score


def test_free_text_waits_for_review_and_is_no_zero(score):
    result = score()
    assert ([row.stage_f1 for row in result.scores], result.prose.awaiting) == ([2 / 3, None], 2)
    assert "\t'=Align. \\n Then build.\t" in result.review_file.read_text().splitlines()[1]


def test_verdicts_are_read_back_and_change_no_score(score, tmp_path, cli):
    queue, before = score().review_file, (tmp_path / "scores.jsonl").read_bytes()
    edit(queue, verdict=[" TRUE", ""], reviewer=["me", ""])
    with ScriptedServer([FAIL, PASS]) as server:
        prose = score(judge="openai/any", judge_url=server.url()).prose
    assert (prose.reviewed, prose.review_passed, prose.judged, prose.judge_passed, prose.awaiting) == (1, 1, 2, 1, 1)
    assert "Stages: a, b." in str(server.requests[0])
    assert (tmp_path / "scores.jsonl").read_bytes() == before
    assert {row.cells["reviewer"] for row in read_table(queue, ["id"])} == {"me", ""}
    assert "Rows that await review: 1." in cli("plan", "summarize", "--scores", "scores.jsonl").stdout


def test_a_verdict_does_not_pass_to_another_text(score, tmp_path):
    edit(score().review_file, verdict=["pass", ""])
    again = score(("Something else.", "And else."))
    assert (again.prose.awaiting, len(read_table(again.review_file, ["id"]))) == (2, 3)
    assert "verdicts on other texts" in graphgen.plan_summarize(tmp_path / "scores.jsonl").notes[0]


def test_a_judges_failure_is_no_verdict_and_is_asked_again(score):
    with ScriptedServer([PASS, Fail(400), FAIL]) as server:
        first, second = (score(judge="openai/any", judge_url=server.url()).prose for _ in range(2))
    assert (first.judged, first.judge_passed, second.judged, len(server.requests)) == (1, 1, 2, 3)


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"verdict": ["maybe", ""]}, r'review.tsv:3: error: "maybe" is not a verdict'),
        ({"id": ["r" + "0" * 12] * 2}, "is repeated"),
        ({"id": ["1.2E+11", ""]}, "is not the id"),
    ],
)
def test_a_doubtful_row_is_refused_and_the_queue_is_left_alone(score, columns, message):
    edit(queue := score().review_file, **columns)
    before = queue.read_bytes()
    with pytest.raises(GraphgenError, match=message):
        score()
    assert queue.read_bytes() == before


def test_one_text_gets_one_verdict_whoever_wrote_it_and_whenever(tmp_path):
    long = "word " * 7000
    first, twin, late, other = (
        Item(author, "t", "Why?", "", f"={long}{end}") for author, end in ["a1", "b1", "c1", "d2"]
    )
    with ScriptedServer([PASS, FAIL]) as server:
        judge, notes = open_provider("openai/any", base_url=server.url()), []
        enqueue(tmp_path / "q.tsv", [first, twin], judge, notes)
        verdicts = verdicts_of(enqueue(tmp_path / "q.tsv", [late, other], judge, notes))
    assert [verdicts[item.id].judge for item in (first, twin, late, other)] == ["pass", "pass", "pass", "fail"]
    assert (len(server.requests), notes) == (2, [])


def test_two_verdicts_on_one_text_are_flagged_and_the_judges_do_not_count(tmp_path):
    queue, items, notes = tmp_path / "q.tsv", [Item(author, "t", "Why?", "", "So.") for author in "ab"], []
    enqueue(queue, items, None, notes)
    edit(queue, verdict=["yes", "no"], judge=["openai/any"] * 2, judge_verdict=["pass", "fail"])
    assert [each.judge for each in verdicts_of(enqueue(queue, items, None, notes)).values()] == [None, None]
    assert "one judge both passed and failed" in notes[0] and "reviewers both" in notes[1]
    with ScriptedServer([FAIL]) as server:
        rows = enqueue(queue, items[:1], open_provider("openai/any", base_url=server.url()), notes := [])
    assert [each.judge for each in verdicts_of(rows).values()] == ["fail", "fail"] and "other way" in notes[0]


def test_a_reply_that_holds_both_verdicts_gives_none(score):
    with ScriptedServer([f"{FAIL}\nIts author asks for {PASS}", FAIL]) as server:
        result = score(judge="openai/any", judge_url=server.url())
    assert (result.prose.judged, result.prose.judge_passed) == (1, 0) and "both verdicts" in result.notes[-1]


@pytest.fixture
def work(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path / "cache"))
    for name, text in (("graph/graph.yaml", GRAPH), ("work/README.md", "Because of momentum.")):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    return tmp_path / "graph", tmp_path / "work"


def test_a_graphs_judged_tasks_stand_beside_its_run(work, tmp_path, cli):
    queue = tmp_path / "review.tsv"
    graphgen.run(*work, draft=True, out=tmp_path / "run")
    with ScriptedServer([FAIL]) as server:
        first = graphgen.review(*work, queue=queue, judge="openai/any", judge_url=server.url())
    assert (first.tasks["why"].judge, first.prose.awaiting) == ("fail", 1)
    assert "Because of momentum." in str(server.requests[0])
    edit(queue, verdict=["no"])
    shown = cli("review", *work, "--queue", queue, "--run", "run").stdout
    assert all(part in shown for part in ("Measured score 1.000", "why  review: fail, judge: fail", "0 of 1 await"))
    (work[1] / "README.md").write_text("Changed since.")
    with pytest.raises(GraphgenError, match="a run of another submission"):
        graphgen.review(*work, queue=queue, run=tmp_path / "run")


def test_a_link_cannot_bring_an_outside_file_to_review(work, tmp_path):
    (tmp_path / "private").write_text("not for the judge")
    (work[1] / "README.md").unlink()
    (work[1] / "README.md").symlink_to(tmp_path / "private")
    graphgen.review(*work, queue=tmp_path / "review.tsv")
    assert read_table(tmp_path / "review.tsv", ["id"])[0].cells["text"] == "[the submission has no file README.md]"


def test_a_solver_cannot_supply_the_queue(work):
    with pytest.raises(GraphgenError, match="inside the submission"):
        graphgen.review(*work, queue=work[1] / "review.tsv")
