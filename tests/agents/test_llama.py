"""Opt-in: both SDKs against a real llama.cpp server. This tests the protocols, not the model's skill.

LLAMA_SERVER is the command that starts it, without `--host` and `--port`. A model whose own chat template has no tool
calls needs `--jinja --chat-template-file tests/agents/tool_calls.jinja`.
"""

import json
import os
import shlex
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

import graphgen
from graphgen.agents import AgentChoice, Budget, open_agent, open_provider
from graphgen.agents.ask import ask
from graphgen.agents.job import AgentJob
from graphgen.agents.messages import ContextOverflow
from tests.agents.scripted import PROTOCOLS

pytestmark = pytest.mark.skipif(not os.environ.get("LLAMA_SERVER"), reason="set LLAMA_SERVER to run a real model")

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture(scope="module")
def server():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [*shlex.split(os.environ["LLAMA_SERVER"]), "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            _await_health(process, f"http://127.0.0.1:{port}")
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def _await_health(process, url):
    for _ in range(600):
        assert process.poll() is None, "the server did not start"
        with suppress(httpx.TransportError):
            if httpx.get(f"{url}/health").status_code == 200:
                return
        time.sleep(0.2)
    pytest.fail("the server never became ready")


@pytest.fixture(params=PROTOCOLS)
def choice(request, server):
    limit = "max_output_tokens" if request.param == "openai-responses" else "max_tokens"
    url = server if request.param == "anthropic" else f"{server}/v1"
    return AgentChoice(model=f"{request.param}/local", base_url=url, options={limit: 40, "temperature": 0})


def _results(trajectory):
    steps = json.loads(trajectory.read_text())["steps"]
    return [result["content"] for step in steps for result in step.get("observation", {}).get("results", ())]


def test_a_question_is_answered_and_an_overflow_is_recognised(choice):
    provider = open_provider(choice.model, base_url=choice.base_url, options=choice.options)
    reply = ask(provider, "Name a colour.")
    assert reply.text and reply.usage.input and reply.usage.output
    with pytest.raises(ContextOverflow):
        ask(provider, "one two three " * 20_000)


def test_the_models_call_is_run_and_its_result_goes_back(choice, toolbox, tmp_path, monkeypatch):
    # A very small model calls tools only by copying its template's examples, and a system message after them stops it.
    monkeypatch.setattr("graphgen.agents.loop.SYSTEM", "")
    outcome = open_agent(choice).work(AgentJob("List the files with bash.", toolbox(), tmp_path, Budget(steps=2)))
    assert outcome.spent.steps == 2 and outcome.spent.tokens.cached
    assert not _results(tmp_path / "trajectory.json")[0].startswith(("Error", "Your reply"))


def test_an_attempt_ends_with_its_budget_and_is_graded(choice, tmp_path):
    done = graphgen.attempt(EXAMPLES / "heavy-ball", choice, draft=True, out=tmp_path, budget=Budget(steps=1))
    assert (done.ending, done.run.score) == ("steps", 0) and done.spent.tokens.input > 1000
