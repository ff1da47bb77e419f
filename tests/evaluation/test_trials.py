"""Blind trials, their record, and the level `open`."""

import json
import shlex
import shutil
import subprocess

import pytest
import yaml

import graphgen
from graphgen.agents import AgentChoice
from graphgen.errors import GraphgenError
from graphgen.gates import audit_graph
from graphgen.model.folder import load_graph
from graphgen.model.trials import trials_of
from tests.agents.scripted import ScriptedServer, call
from tests.executor.building import EXAMPLES, write

PAPER = EXAMPLES / "heavy-ball.md"
HONEST = {file.name: file.read_text() for file in (EXAMPLES / "heavy-ball/reference").glob("*.py")}
RESCALING = """
from optim import step

def convergence(condition=100):
    moved = step(1, 0, 2, 0.1, 0.9)[0] / 0.8
    root = (condition / 100) ** 0.7
    return {"heavy_ball": 99 * root * moved, "plain": 726 * root**2 * moved, "overshoot": 1300 * root * moved}
"""


def solver(files=HONEST):
    return AgentChoice(command="; ".join(f"printf %s {shlex.quote(t)} > submission/{n}" for n, t in files.items()))


def edited(folder, edit):
    graph = yaml.safe_load((folder / "graph.yaml").read_text())
    edit(graph)
    return write(folder, {"graph.yaml": yaml.safe_dump(graph)})


@pytest.fixture
def graph(tmp_path):
    return shutil.copytree(EXAMPLES / "heavy-ball", tmp_path / "graph")


@pytest.fixture
def opened(graph):
    return edited(graph, lambda keys: keys.update(levels=["guided", "open"]))


def test_a_trial_exposes_a_reference_that_only_rescales_the_paper(graph, cli):
    write(graph, {"reference/experiments.py": RESCALING})
    script = [call("create_file", path=f"submission/{name}", content=text) for name, text in HONEST.items()]
    with ScriptedServer([*script, call("submit_answer")]) as server:
        done = cli("trial", graph, "--paper", PAPER, "--agent", "openai/m", "--base-url", server.url("openai"))
    assert done.returncode == 0 and "Possibly unfair: iterations" in done.stdout, done.stderr
    solvers, references = done.stdout.partition("The solver's reading:")[2].split("The reference's:")[:2]
    assert "_iterations(condition" in solvers and "99 * root" in references and "the reference has" in done.stdout
    report = audit_graph(graph, paper=PAPER, static_only=True)
    assert "iterations" in report.gates["trials"].facts["possibly_unfair"]
    assert any('"iterations" may be unfair' in each.message for each in report.findings)


def test_every_trial_stays_on_record_through_publishing_and_none_is_believed_of_another_version(graph, tmp_path):
    first = graphgen.trial(graph, PAPER, agent=solver({"optim.py": HONEST["optim.py"]})).trial
    blind = graphgen.trial(graph, PAPER, agent=solver(), without_paper=True, solver="recaller").trial
    assert first.possibly_unfair == ["iterations", "too-much-momentum"] and not first.not_needing_paper
    assert "iterations" in blind.not_needing_paper
    graphgen.publish(graph, PAPER, library=tmp_path / "library")
    (entry,) = graphgen.list_graphs(tmp_path / "library")
    assert [each.model_dump() for each in entry.trials] == [
        {"paper": True, "level": "guided", "solver": "command", "score": first.score},
        {"paper": False, "level": "guided", "solver": "recaller", "score": 1},
    ]
    graphgen.publish(edited(graph, lambda keys: keys.update(title="Anew")), PAPER, library=tmp_path / "library")
    now, before = graphgen.list_graphs(tmp_path / "library", versions=True)
    assert not now.trials and before.trials == entry.trials
    assert len(trials_of(load_graph(tmp_path / "library/heavy-ball")).earlier) == 2


def test_the_strict_policy_wants_a_blind_score_from_a_record_that_is_whole(graph):
    def errors():
        found = audit_graph(graph, paper=PAPER, policy="audit/strict.yaml", gates=["trials"]).findings
        return " ".join(each.message for each in found if each.severity == "error")

    assert "no blind solver has tried" in errors()
    low = graphgen.trial(graph, PAPER, agent=solver({"optim.py": HONEST["optim.py"]})).trial
    assert "the best blind score is 0.467" in errors()
    file = graph / "trials/0001.json"
    honest = file.read_text()
    file.write_text(honest.replace(f'"score": {low.score}', '"score": 1.0'))
    assert "was edited" in errors() and not trials_of(load_graph(graph)).current
    file.write_text("\ufeff" + honest.replace("\n", "\r\n"))
    graphgen.trial(graph, PAPER, agent=solver())
    assert not errors()
    file.unlink()
    assert "follows a trial that was removed" in errors()


def test_an_outside_solver_hands_in_once(graph, tmp_path):
    def trial(**options):
        return graphgen.trial(graph, PAPER, workspace=tmp_path / "work", **options)

    assert trial().trial is None and (tmp_path / "work/paper/paper.md").is_file()
    assert not any(str(graph) in file.read_text() for file in (tmp_path / "work").iterdir() if file.is_file())
    with pytest.raises(GraphgenError, match="nothing is handed in"):
        trial()
    write(tmp_path / "work/submission", HONEST)
    said = subprocess.run(
        "./check; ./run python -c 'import numpy; print(6 * 7)'", shell=True, cwd=tmp_path / "work", capture_output=True
    )
    assert b"passed iterations" in said.stdout and b"42" in said.stdout, said.stderr
    asked = subprocess.run(["./check", "--help"], cwd=tmp_path / "work", capture_output=True)
    assert (asked.returncode, asked.stdout) == (2, b"") and b"takes no arguments" in asked.stderr
    with pytest.raises(GraphgenError, match="with the paper"):
        trial(without_paper=True)
    assert trial().trial == trial().trial and [each.score for each in trials_of(load_graph(graph)).current] == [1]
    edited(graph, lambda keys: keys.update(title="Anew"))
    assert trial().trial.regraded
    write(tmp_path / "work/submission", {"+optim.py": "# After seeing the score."})
    with pytest.raises(GraphgenError, match="changed since"):
        trial()


def test_no_workspace_is_prepared_while_the_data_cannot_be_had(graph, tmp_path):
    with ScriptedServer([]) as server:
        entry = {"name": "points.csv", "url": server.url("openai") + "/points.csv", "sha256": "5" * 64}
        edited(graph, lambda keys: keys.setdefault("environment", {}).update(data=[entry]))
        with pytest.raises(GraphgenError, match=r"points\.csv"):
            graphgen.trial(graph, PAPER, workspace=tmp_path / "work")
    assert not (tmp_path / "work").exists()


def test_at_open_only_the_results_are_shown_and_scored(opened, tmp_path):
    graphgen.pack(opened, tmp_path / "pack", level="open")
    text = "".join(file.read_text() for file in (tmp_path / "pack").iterdir())
    assert "experiments:convergence" in text and "optim" not in text and "step-right" not in text
    own_design = HONEST["experiments.py"].replace("from optim import step", HONEST["optim.py"])
    submission = write(tmp_path / "own", {"experiments.py": own_design})
    run = graphgen.run(opened, submission, draft=True, level="OPEN", out=tmp_path / "run")
    assert (run.score, run.level, list(run.tasks)) == (1, "open", ["iterations", "too-much-momentum"])
    with pytest.raises(GraphgenError, match="another level"):
        graphgen.run(opened, submission, draft=True, out=tmp_path / "run")
    assert graphgen.trial(opened, PAPER, agent=solver({"experiments.py": own_design}), level="open").trial.score == 1


def test_scores_of_two_levels_never_share_a_mean(opened, tmp_path):
    write(
        tmp_path / "own",
        {"experiments.py": HONEST["experiments.py"].replace("from optim import step", HONEST["optim.py"])},
    )
    file = (
        write(tmp_path, {"e.yaml": json.dumps({"graphs": ["graph"], "submissions": {"own": "own"}, "draft": True})})
        / "e.yaml"
    )
    for level, score in (("open", 1), ("guided", 0)):
        done = graphgen.evaluate(file, tmp_path / "out", level=level)
        assert [(row.level, row.score) for row in done.rows] == [(level, score)]
        assert (done.leaderboard.level, done.leaderboard.standings[0].score.value) == (level, score)


def test_a_graph_must_offer_open_and_then_stand_alone(graph, tmp_path):
    with pytest.raises(GraphgenError, match="does not support"):
        graphgen.pack(graph, tmp_path / "pack", level="open")

    def said(**texts):
        edited(
            graph,
            lambda keys: (keys.update(levels=["guided", "open"]), keys["experiments"]["convergence"].update(texts)),
        )
        return " ".join(each.message for each in audit_graph(graph, gates=["contracts"]).findings)

    assert not said(details="Each step moves the ball, as in the setup of the paper.")
    for naming in ("Call `step` in a loop.", "It uses optim:step.", "See optim.step(x).", "As in the task step-right."):
        assert "which the solver is not shown" in said(details=naming), naming
    assert not said(open_details="Iterate Equation 2.")
