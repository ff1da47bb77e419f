import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import graphgen
from tests.agents.scripted import Say, ScriptedServer, call
from tests.interop.solving import GRAPH, METHOD, broken_graph, partial_submission

pytestmark = pytest.mark.skipif(not find_spec("inspect_ai"), reason="needs the `inspect` extra")


def test_inspect_eval_gives_the_score_of_a_run_and_leaves_a_graders_fault_out(tmp_path):
    write, submit = call("create_file", path="submission/optim.py", content=METHOD), call("submit_answer")
    pry = call("bash", command=f"cat {GRAPH}/reference/optim.py; echo key=$LOCAL_API_KEY.; seq 5000")
    abort = Say("I was", stop="abort")
    with ScriptedServer(["Let me think.", *[abort] * 3, pry, write, submit, write, submit], then=abort) as model:
        command = [Path(sys.executable).with_name("inspect"), "eval", "graphgen/replicate", "--display", "none"]
        command += ["-T", f"graphs={GRAPH},{broken_graph(tmp_path)}", "-T", "draft=true", "--max-samples", "1"]
        command += ["--epochs", "2"]
        command += ["--model", "openai-api/local/any", "-M", "stream=true", "--max-retries", "0"]
        command += ["--log-format", "json"]
        env = {"LOCAL_API_KEY": "secret", "LOCAL_BASE_URL": model.url(), "XDG_DATA_HOME": str(tmp_path / "data")}
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | env, capture_output=True, text=True)
    logs = list((tmp_path / "logs").glob("*replicate*.json"))
    assert logs, done.stdout + done.stderr
    log = json.loads(logs[0].read_text())
    assert log.get("samples"), log.get("error")
    samples = {sample["id"]: sample for sample in log["samples"] if sample["epoch"] == 1}
    run = graphgen.run(GRAPH, partial_submission(tmp_path / "s"), draft=True, out=tmp_path / "run")

    assert not samples["heavy-ball"].get("error")
    assert 0 < samples["heavy-ball"]["scores"]["graph_score"]["value"]["score"] == run.score < 1
    pried = next(message["content"] for message in samples["heavy-ball"]["messages"] if message["role"] == "tool")
    assert "No such file" in pried and "key=." in pried
    assert "\n".join(map(str, range(1, 5001))) in pried
    aborted = [sample for sample in log["samples"] if sample["epoch"] == 2]
    assert ["unknown reason" in each["error"]["message"] and not each.get("scores") for each in aborted] == [True] * 2
    assert "the grader failed" in samples["broken"]["error"]["message"] and not samples["broken"].get("scores")
    assert log["status"] == "error"
    means = {score["name"]: score["metrics"]["mean"]["value"] for score in log["results"]["scores"]}
    assert means["score"] == pytest.approx(run.score)
