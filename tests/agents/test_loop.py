import json
import os
import subprocess

import pytest

from graphgen.agents import Budget, ProviderError, open_provider
from graphgen.agents.job import AgentJob
from graphgen.agents.loop import ModelAgent
from graphgen.agents.tools import ToolResult
from tests.agents.scripted import PROTOCOLS, Fail, Say, ScriptedServer, call
from tests.agents.strict import png

SUBMIT = call("submit_answer")
LOOK = call("bash", command="echo looked")


@pytest.fixture
def sit(toolbox, tmp_path):
    """One sitting of an agent that follows a script. A second one resumes the first."""

    def run(*script, provider="openai", then=None, context=100_000, tools=None, progress=None, **budget):
        with ScriptedServer(script, then) as server:
            run.server = server
            agent = ModelAgent(open_provider(f"{provider}/m", base_url=server.url(provider), retries=0), context)
            return agent.work(
                AgentJob("The task.", tools or toolbox(), tmp_path / "record", Budget(**budget), progress)
            )

    run.trajectory = lambda: json.loads((tmp_path / "record/trajectory.json").read_text())
    return run


@pytest.mark.parametrize("provider", PROTOCOLS)
def test_parallel_calls_run_in_order_and_a_cut_off_one_does_not(sit, work, provider):
    both = Say(calls=(("bash", {"command": "echo a > f"}), ("bash", {"command": "echo b >> f"})), reasoning="Hm.")
    cut = Say(calls=(("bash", {"command": "rm f"}),), stop="cut")
    lines = []
    outcome = sit(both, cut, Say("", reasoning="Hm.", stop="cut"), SUBMIT, provider=provider, progress=lines.append)
    assert (outcome.ending, outcome.spent.steps, outcome.spent.tokens.input) == ("submitted", 4, 400)
    assert (work / "f").read_text() == "a\nb\n"
    assert "cut off" in json.dumps(sit.server.requests[2])
    assert lines[-1] == "step 4, 400 tokens in (160 cached), 40 out: submit_answer"


@pytest.mark.parametrize(
    ("then", "budget", "ending", "steps"),
    [
        ("I would rather talk.", {}, "idle", 3),
        (Say(calls=(("bash", "{"),)), {}, "idle", 6),
        (Say("No.", (("bash", {"command": "touch f"}),), stop="refused"), {}, "refused", 1),
        (LOOK, {"steps": 2}, "steps", 2),
        (LOOK, {"tokens": 250}, "tokens", 3),
        (call("bash", command="sleep 60"), {"minutes": 1 / 60}, "time", 1),
    ],
)
def test_the_work_ends_with_its_reason(sit, work, then, budget, ending, steps):
    outcome = sit(then=then, **budget)
    assert (outcome.ending, outcome.spent.steps) == (ending, steps) and not (work / "f").exists()


def test_an_outage_and_a_torn_line_lose_nothing(sit, work, tmp_path):
    with pytest.raises(ProviderError):
        sit(call("bash", command="echo once >> f"), Fail(500))
    assert sit.trajectory()["steps"][-1]["tool_calls"][0]["arguments"] == {"command": "echo once >> f"}
    with (tmp_path / "record/conversation.jsonl").open("a") as stream:
        stream.write('{"role": "assis')
    assert sit(SUBMIT, provider="anthropic").spent.steps == 2
    assert "echo once" in json.dumps(sit.server.requests[0]) and (work / "f").read_text() == "once\n"


def test_an_interrupted_submission_is_made_again_and_a_command_is_not(sit, toolbox, work):
    def interrupt(note):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sit(Say(calls=(("submit_answer", {}), ("bash", {"command": "touch f"}))), tools=toolbox(submit=interrupt))
    sit(LOOK, tools=toolbox(submit=lambda note: ToolResult(text="Judged.")), steps=2)
    results = [message["content"] for message in sit.server.requests[0]["messages"] if message["role"] == "tool"]
    assert results[0].startswith("Judged.") and "interrupted" in results[1] and not (work / "f").exists()


@pytest.mark.parametrize("provider", PROTOCOLS)
def test_a_long_conversation_stays_within_the_context(sit, provider):
    def server_of_limited_context(body):
        size = len(json.dumps(body)) // 3
        if size > 6000:
            return Fail(400, "This model's maximum context length is 6000 tokens.")
        return Say(calls=(("bash", {"command": "seq 900; echo the end"}),), input=size)

    outcome = sit(then=server_of_limited_context, provider=provider, steps=12)
    sizes = [len(json.dumps(body)) // 3 for body in sit.server.requests]
    assert outcome.spent.steps == 12 and sum(size > 6000 for size in sizes) in (1, 2)
    assert all("The task." in json.dumps(body) for body in sit.server.requests)
    assert all("the end" in json.dumps(body) for body in sit.server.requests[1:])


def test_a_task_too_long_for_the_model_is_an_error(sit):
    with pytest.raises(ProviderError, match="too long"):
        sit(then=Fail(400, "prompt is too long"))


def test_a_model_that_cannot_see_is_told_so(sit, work):
    (work / "page.png").write_bytes(png(2, 2))
    assert sit(call("view", path="page.png"), Fail(500, "image input is not supported"), SUBMIT).ending == "submitted"
    assert "image_url" in json.dumps(sit.server.requests[1]) and "image_url" not in json.dumps(sit.server.requests[2])


def views(path):
    return Say(calls=(("view", {"path": path}),), reasoning="Let me look.")


def images_in(body):
    return json.dumps(body).count("iVBORw0KGgo")


@pytest.mark.parametrize("provider", PROTOCOLS)
def test_one_bad_image_neither_blinds_the_model_nor_changes_what_it_signed(sit, work, provider):
    for name, data in {"good": png(2, 2), "wide": png(8001, 1), "torn": png(2, 2)[:10]}.items():
        (work / name).write_bytes(data)
    with pytest.raises(ProviderError, match="script has ended"):
        sit(*map(views, ["good", "wide", "torn", "good"]), provider=provider)
    assert sit.server.objections == ["Could not process image"]
    assert "8001 by 1 pixels" in json.dumps(last := sit.server.requests[-1]) and images_in(last) == 2
    assert sit(SUBMIT, provider=provider).ending == "submitted" and sit.server.requests == [last]


def test_a_conversation_with_too_many_images_starts_again_and_can_still_see(sit, work):
    (work / "good").write_bytes(png(2, 2))
    sit(views("good"), views("good"), Fail(400, "At most 1 image(s) may be provided"), views("good"), SUBMIT)
    assert list(map(images_in, sit.server.requests)) == [0, 1, 2, 0, 1]


def test_reasoning_that_the_server_no_longer_takes_does_not_strand_the_work(sit, monkeypatch):
    sit(views("."), provider="anthropic", steps=1)
    monkeypatch.setattr("graphgen.agents.loop.SYSTEM", "Other words.")
    assert sit(SUBMIT, provider="anthropic").ending == "submitted" and len(sit.server.objections) == 1


@pytest.mark.parametrize("provider", PROTOCOLS)
def test_an_abort_is_no_ending_and_a_refusal_is_no_outage(sit, work, provider):
    with pytest.raises(ProviderError, match="abort"):
        sit(then=Say(calls=(("bash", {"command": "touch f"}),), stop="abort"), provider=provider)
    outcome = sit(Fail(400, "No.", "bio_policy"), provider=provider)
    assert (outcome.ending, outcome.spent.steps) == ("refused", 1) and not (work / "f").exists()


def test_the_trajectory_pairs_calls_with_results(sit):
    sit(Say("Looking.", (("bash", {"command": "echo hi"}),), "Hm."), SUBMIT)
    trajectory = sit.trajectory()
    step = trajectory["steps"][2]
    assert [each["source"] for each in trajectory["steps"]] == ["system", "user", "agent", "agent"]
    assert step["observation"]["results"] == [
        {"source_call_id": step["tool_calls"][0]["tool_call_id"], "content": "hi"}
    ]
    assert (step["reasoning_content"], trajectory["final_metrics"]["total_prompt_tokens"]) == ("Hm.", 200)


@pytest.mark.skipif(not os.environ.get("HARBOR_PYTHON"), reason="set HARBOR_PYTHON to a Python that has Harbor")
def test_harbor_accepts_the_trajectory(sit, tmp_path):
    sit(Say("Hm.", (("bash", "{"), ("view", {"path": "."})), "Hm."), "Talk.", Fail(400, "context size"), SUBMIT)
    file = tmp_path / "record/trajectory.json"
    command = [os.environ["HARBOR_PYTHON"], "-m", "harbor.utils.trajectory_validator", file]
    env = os.environ | {"HARBOR_TELEMETRY": "off"}
    subprocess.run(command, env=env, check=True)
    file.write_text(file.read_text().replace('"step_id": 2', '"step_id": 9'))
    assert subprocess.run(command, env=env, capture_output=True).returncode
