"""What the last release wrote opens whole, and work that it left unfinished goes on."""

import csv
import json
import shutil
from pathlib import Path

import pytest
import yaml

import graphgen
from graphgen.gates.framework.policy import load_policy
from graphgen.model.validation import read_record
from graphgen.sandbox import choose
from tests.agents.scripted import ScriptedServer, call
from tests.release.stored import unpack

LIBRARY = {"library": "library"}


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    monkeypatch.chdir(unpack(tmp_path))
    # A run goes on only in the sandbox that it began in, and this machine may have another.
    for head in tmp_path.rglob("head.json"):
        head.write_text(head.read_text().replace('"bubblewrap"', json.dumps(choose().name)))


def documents(file):
    text = Path(file).read_text()
    if str(file).endswith(".jsonl"):
        return [json.loads(line) for line in text.splitlines() if line]
    return [json.loads(text) if str(file).endswith(".json") else yaml.safe_load(text)]


def holds(new, old):
    """Whether all that was stored is still there. Keys may have been added."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(new) == len(old) and all(map(holds, new, old))
    return new == old


def plain(records):
    return [record.model_dump(mode="json") for record in records]


@pytest.mark.parametrize(
    ("pattern", "model"),
    [
        ("claims.yaml", "Ledger"),
        ("library/noisy-descent/graph.yaml", "Graph"),
        ("**/audit.json", "Report"),
        ("**/run.json", "Run"),
        ("**/attempt.json", "Attempt"),
        ("evaluation/results.jsonl", "Row"),
        ("plans/tasks.jsonl", "PlanTask"),
        ("plans/gold.jsonl", "Gold"),
        ("plans/predictions.jsonl", "Prediction"),
        ("plans/scores.jsonl", "Score"),
    ],
)
def test_every_record_opens_whole(pattern, model):
    old = [document for file in Path().glob(pattern) for document in documents(file)]
    assert old and holds(plain(map(getattr(graphgen, model).model_validate, old)), old)


def test_the_library_lists_as_it_did():
    assert holds(plain(graphgen.list_graphs("library", versions=True)), documents("listed.json")[0])


def test_the_ledger_keeps_its_amendment_when_the_paper_is_read_again():
    before = read_record(Path("claims.yaml"), graphgen.Ledger).amendments
    graphgen.claims("paper.md", "claims.yaml")
    assert before and read_record(Path("claims.yaml"), graphgen.Ledger).amendments == before


def test_the_policy_loads_under_the_name_that_its_audit_gives():
    assert load_policy("policy.yaml").label == documents("audit.json")[0]["policy"]


@pytest.mark.parametrize(("graph", "run"), [("heavy-ball", "paper"), ("noisy-descent", "composed"), ("draft", "draft")])
def test_a_graph_is_shown_with_its_run_and_scores_as_it_did(graph, run):
    (old,), folder = documents(f"runs/{run}/run.json"), graphgen.load_graph(graph, **LIBRARY)
    shown = graphgen.show(graph, run=f"runs/{run}", width=200, **LIBRARY).plain
    audit = "audit.json" if graph == "draft" else None
    page = graphgen.export(graph, "page.html", run=f"runs/{run}", audit=audit, **LIBRARY).read_text()
    assert all(leaf.task.title in shown and leaf.task.title in page for leaf in folder.tree.leaves)

    new = graphgen.run(graph, folder.reference, seed=old["seed"], draft=old["draft"], out="again", **LIBRARY)
    assert (new.digest, new.score) == (old["digest"], old["score"])
    assert {task: result.status for task, result in new.tasks.items()} == {
        task: result["status"] for task, result in old["tasks"].items()
    }


def test_an_earlier_version_runs_and_a_pack_is_dry_run():
    earlier = documents("listed.json")[0][1]["digest"]
    run = graphgen.run(f"heavy-ball@{earlier[:8]}", "submissions/try-1", out="again", **LIBRARY)
    assert (run.digest, run.score) == (earlier, 1)
    assert graphgen.dry_run("pack", "submissions/try-1").tasks["step-right"].status == "passed"


def test_an_unfinished_run_goes_on_with_its_seed_and_its_results():
    old = {line["task"]: line["result"] for line in documents("runs/unfinished/tasks.jsonl")}
    run = graphgen.run("heavy-ball", "submissions/try-1", out="runs/unfinished", **LIBRARY)
    assert (run.seed, run.score) == (2, 1) and 0 < len(old) < len(run.tasks)
    # The seconds that each took show that it was not graded again.
    assert holds(run.model_dump(mode="json")["tasks"], old)


def attempt(name, *script):
    with ScriptedServer(script) as server:
        agent = graphgen.AgentChoice(model="openai/scripted", base_url=server.url())
        return graphgen.attempt("heavy-ball", agent, out=f"attempts/{name}", **LIBRARY), server.requests


def test_a_finished_attempt_is_not_made_again():
    (old,) = documents("attempts/finished/attempt.json")
    done, requests = attempt("finished")
    assert not requests and holds(done.model_dump(mode="json"), {key: old[key] for key in ("agent", "ending", "spent")})
    assert holds(done.run.model_dump(mode="json"), {key: old["run"][key] for key in ("seed", "score", "tasks")})


def test_an_unfinished_attempt_goes_on_with_its_conversation_and_its_files():
    done, (request,) = attempt("unfinished", call("submit_answer"))
    assert "velocity = beta * v" in json.dumps(request["messages"])
    assert (done.ending, done.spent.steps, done.run.tasks["step-right"].status) == ("submitted", 2, "passed")


def test_an_evaluation_does_only_the_job_that_it_lacked():
    old = [row for row in documents("evaluation/results.jsonl") if row["status"] == "scored"]
    shutil.copytree("submissions/try-1", "submissions/try-2")
    done = graphgen.evaluate("evaluation.yaml", "evaluation", jobs=1, **LIBRARY)
    rows = {row["key"]: row for row in plain(done.rows)}
    assert done.resumed == len(old) == 3 and holds(rows, {row["key"]: row for row in old})
    assert [row.status for row in done.rows] == ["scored"] * 4


def test_plans_are_resumed_scored_and_summarized():
    file = Path("plans/predictions.jsonl")
    first, *rest = file.read_text().splitlines(keepends=True)
    file.write_text("".join(rest) + first[:20])
    ran = graphgen.plan_run("plans/tasks.jsonl", provider="rule", out=file)
    assert rest and (ran.resumed, len(ran.predictions)) == (len(rest), len(rest) + 1)

    scored = graphgen.plan_score(file, "plans/gold.jsonl", out="scores.jsonl")
    assert {score.task_id for score in scored.scores} == {line["task_id"] for line in documents("plans/scores.jsonl")}
    graphgen.plan_summarize("plans/scores.jsonl", out="summary")
    old, new = (csv.DictReader(Path(each, "summary.csv").read_text().splitlines()) for each in ("plans", "summary"))
    assert holds(list(new), list(old))
