"""Runs through the real command: what it prints, and how it resumes."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.executor.building import EXAMPLES, LINE_FIT, changed_reference, function, grade, graph_of, write


def test_the_tree_says_why_each_task_failed_or_is_blocked(cli, tmp_path):
    submission = write(tmp_path / "s", {"optim.py": "def step(x, v, grad, rate, beta): return x, v"})
    done = cli("run", EXAMPLES / "heavy-ball", submission, "--draft", env=os.environ | {"COLUMNS": "200"})
    assert done.returncode == 0
    assert "failed step-right" in done.stdout
    assert "expected 0.8" in done.stdout
    assert "waits for step-right" in done.stdout


def test_an_unpublished_graph_gives_no_score(cli):
    done = cli("run", LINE_FIT, LINE_FIT / "reference")
    assert (done.returncode, done.stdout) == (1, "")
    assert "--draft" in done.stderr


def test_a_missing_submission_is_named(cli):
    done = cli("run", LINE_FIT, "nowhere", "--draft")
    assert done.returncode == 2
    assert done.stderr.startswith("nowhere: error: there is no such folder")


def test_one_seed_gives_one_set_of_verdicts_however_many_jobs(tmp_path):
    flaky = "import random\nreal = slope\ndef slope(xs, ys): return real(xs, ys) + (len(xs) > 3) * random.random()"
    submission = changed_reference(tmp_path / "s", {"+lines.py": flaky})
    details = [grade(LINE_FIT, submission, seed=s, jobs=j).tasks["slope"].detail for s, j in ((5, 1), (5, 4), (6, 4))]
    assert details[0] == details[1] != details[2]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_run_that_is_cut_short_repeats_no_finished_task(cli, tmp_path, how):
    marker = f"{time.time_ns()}"
    checks = {
        "first": function("m:f", [], 1),
        "slow": {"kind": "command", "run": f"sleep 1.5; : {marker}", "needs": ["first"]},
    }
    graph = graph_of(tmp_path / "g", checks)
    submission = write(tmp_path / "s", {"m.py": "import os\ndef f():\n    print(os.urandom(9).hex())\n    return 1"})
    arguments = ["run", graph, submission, "--draft", "--out", tmp_path / "run", "--format", "json"]

    def sleepers():
        return [p for p in psutil.process_iter(["cmdline"]) if marker in " ".join(p.info["cmdline"] or ())]

    # A suite that a script starts in the background ignores SIGINT, and so would its children.
    command = ["env", "--default-signal=INT", sys.executable, "-m", "graphgen", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        while not sleepers() and process.poll() is None:
            time.sleep(0.02)
        started = sleepers()
        process.send_signal(how)
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode != 0
    psutil.wait_procs(started, timeout=0.5)
    assert not sleepers()
    log = (tmp_path / "run" / "logs" / "first.log").read_text()
    run = json.loads(cli(*arguments).stdout)
    assert run["score"] == 1
    assert run["tasks"]["first"]["detail"].strip() in log


def test_a_run_s_folder_is_not_resumed_with_another_submission(cli, tmp_path):
    graph = graph_of(tmp_path / "g", {"a": function("m:f", [], 1)})
    grade(graph, write(tmp_path / "s", {"m.py": "def f(): return 1"}), folder=tmp_path / "run")
    done = cli("run", graph, write(tmp_path / "s", {"m.py": ""}), "--draft", "--out", "run")
    assert done.returncode == 2
    assert "another submission" in done.stderr


def test_a_pack_holds_the_interface_and_no_answers(cli, tmp_path):
    assert cli("pack", LINE_FIT, "--out", "pack").returncode == 0
    files = {str(path.relative_to(tmp_path / "pack")): path for path in (tmp_path / "pack").rglob("*.*")}
    assert sorted(files) == ["INSTRUCTIONS.md", "claims.yaml", "graph.yaml", "inputs/points.csv"]
    text = "".join(path.read_text() for path in files.values())
    assert not [secret for secret in ("7.125", "checks.data", "test_mean") if secret in text]
    instructions = files["INSTRUCTIONS.md"].read_text()
    for needed in ("lines:slope(xs, ys)", "lines:Mean", "results/residuals.csv", "1.994 ± 0.0005", "`line_error` <"):
        assert needed in instructions


def test_a_dry_run_tries_only_what_is_shown(cli, tmp_path):
    cli("pack", LINE_FIT, "--out", "pack")
    files = {"+lines.py": "def slope(xs, ys):\n    print(xs, ys)\n    return 2"}
    submission = changed_reference(tmp_path / "s", files)
    for graph in ("pack", LINE_FIT):
        done = cli("dry-run", graph, submission, "--format", "json")
        tasks = json.loads(done.stdout)["tasks"]
        assert (tasks["slope"]["status"], tasks["by-variant"]["status"]) == ("passed", "failed")
        assert "7.125" not in done.stdout
