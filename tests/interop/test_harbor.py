import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import graphgen
from graphgen.library import published
from tests.interop.solving import GRAPH, METHOD, PROBLEM, broken_graph, partial_submission

LIBRARY = Path(__file__).parents[2] / "graphs"


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    out = tmp_path_factory.mktemp("harbor") / "task"
    return graphgen.export(GRAPH, out, to="harbor", paper=GRAPH.with_suffix(".md"))


def in_container(task, script, root):
    """Run one of a task's scripts as its image would, with `root` for / and this Python for the image's."""
    side = task / ("tests" if script.startswith("tests") else "environment")
    grader = shutil.copytree(side / "grader", root / "opt/graphgen", dirs_exist_ok=True)
    (grader / "venv/bin").mkdir(parents=True, exist_ok=True)
    (grader / "venv/bin/python").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    (grader / "venv/bin/python").chmod(0o755)
    text = (task / script).read_text().replace("/opt/graphgen/pack", f"{side}/pack").replace(" /tests/", f" {side}/")
    for folder in ("/opt/graphgen/run", "/app/", "/logs/"):
        text = text.replace(f" {folder}", f" {root}{folder}")
    env = os.environ | {"GRAPHGEN_SANDBOX": "landlock"}
    return subprocess.run(["sh", "-c", text, task / script], cwd=root, env=env, capture_output=True, text=True)


def reward(task, root):
    done = in_container(task, "tests/test.sh", root)
    assert done.returncode == 0, done.stderr
    return json.loads((root / "logs/verifier/reward.json").read_text())


def test_the_solution_earns_1(task, tmp_path):
    assert in_container(task, "solution/solve.sh", tmp_path).returncode == 0
    assert reward(task, tmp_path) == {"reward": 1, "confirmed_score": 1, "all_or_nothing": 1}


def test_nothing_earns_0_and_so_does_a_link_to_the_reference(task, tmp_path):
    (tmp_path / "app").mkdir()
    assert reward(task, tmp_path)["reward"] == 0
    (tmp_path / "app/submission").symlink_to(task / "tests/graph/reference")
    assert reward(task, tmp_path)["reward"] == 0


def test_a_graders_fault_leaves_no_reward_not_even_a_planted_one(tmp_path):
    task = graphgen.export(broken_graph(tmp_path), tmp_path / "task", to="harbor")
    partial_submission(tmp_path / "app/submission")
    (tmp_path / "logs/verifier").mkdir(parents=True)
    (tmp_path / "logs/verifier/reward.json").write_text('{"reward": 1}')
    done = in_container(task, "tests/test.sh", tmp_path)
    assert done.returncode == 3 and "the grader failed" in done.stderr
    assert not (tmp_path / "logs/verifier/reward.json").exists()


def test_the_agent_has_the_paper_and_a_dry_run_but_no_answer(task, tmp_path):
    files = [task / "instruction.md", *(file for file in (task / "environment").rglob("*") if file.is_file())]
    assert task / "environment/room/paper/paper.md" in files
    assert not any(METHOD in file.read_text() or "1.8, 0.8" in file.read_text() for file in files)
    assert tomllib.loads((task / "task.toml").read_text())["verifier"]["environment_mode"] == "separate"
    partial_submission(tmp_path / "app/submission")
    assert "passed step-right" in in_container(task, "environment/room/check", tmp_path).stdout


def test_neither_the_agent_nor_the_verifier_has_the_network(task):
    settings = tomllib.loads((task / "task.toml").read_text())
    places = settings["environment"], settings["agent"], settings["verifier"]["environment"]
    assert [place["network_mode"] for place in places] == ["no-network"] * 3


def test_a_graph_that_needs_its_own_image_is_refused(tmp_path):
    graph = shutil.copytree(GRAPH, tmp_path / "graph")
    text = (graph / "graph.yaml").read_text()
    (graph / "graph.yaml").write_text(text.replace("environment:\n", "environment:\n  image: localhost/none\n", 1))
    with pytest.raises(graphgen.GraphgenError, match="container of its own"):
        graphgen.export(graph, tmp_path / "task", to="harbor")


@pytest.mark.skipif(not shutil.which("harbor"), reason="needs Harbor's `harbor` on the PATH")
def test_harbor_lint_passes_on_every_graph(task, tmp_path):
    graphs = [*published(LIBRARY), graphgen.import_graph("researchcodebench", PROBLEM, tmp_path / "problem").path]
    tasks = [task, *(graphgen.export(graph, tmp_path / "tasks" / graph.name, to="harbor") for graph in graphs)]
    env = os.environ | {"HARBOR_TELEMETRY": "off"}
    done = subprocess.run(["harbor", "lint", "--json", *tasks], env=env, capture_output=True, text=True)
    assert (done.returncode, json.loads(done.stdout)) == (0, [])
