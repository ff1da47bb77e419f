import pytest

from graphgen.agents import AgentChoice, Budget, ProviderError, open_agent
from graphgen.agents.job import AgentJob
from graphgen.agents.tools import ToolResult
from graphgen.errors import GraphgenError
from tests.agents.scripted import ScriptedServer


@pytest.fixture
def run(toolbox, tmp_path):
    def start(command, tools=None, minutes=1, **grants):
        job = AgentJob("The task.", tools or toolbox(), tmp_path / "record", Budget(minutes=minutes))
        return open_agent(AgentChoice(command=command, **grants)).work(job)

    return start


def test_each_round_gets_the_task_the_last_findings_and_the_same_home(run, toolbox, work):
    answers = iter(
        [ToolResult(text="First findings."), ToolResult(text="Second findings."), ToolResult(text="", final=True)]
    )
    outcome = run("cat > prompt; echo x >> ~/visits; cp ~/visits .", toolbox(submit=lambda note: next(answers)))
    assert (outcome.ending, outcome.spent.steps) == ("submitted", 3)
    assert ((work / "prompt").read_text(), (work / "visits").read_text()) == (
        "The task.\n\nSecond findings.",
        "x\n" * 3,
    )


def test_it_has_only_the_granted_variables_and_they_stay_out_of_the_record(run, work, tmp_path, monkeypatch):
    monkeypatch.setenv("GRANTED", "granted-secret")
    monkeypatch.setenv("WITHHELD", "withheld-secret")
    run("env | tee seen", env=["GRANTED"])
    assert "granted-secret" in (work / "seen").read_text() and "withheld" not in (work / "seen").read_text()
    recorded = "".join(file.read_text() for file in (tmp_path / "record").iterdir())
    assert "GRANTED=$GRANTED" in recorded and "granted-secret" not in recorded


@pytest.mark.parametrize("network", [False, True])
def test_it_has_the_network_only_if_granted(run, work, network):
    with ScriptedServer() as server:
        port = server.url().split(":")[-1].removesuffix("/v1")
        reach = f"python -c \"import socket; socket.create_connection(('127.0.0.1', {port}), 2)\""
        run(f"{reach}; echo $? > status", network=network)
    assert (work / "status").read_text() == ("0\n" if network else "1\n")


def test_a_granted_folder_is_on_the_path_but_may_not_hold_the_library(run, work, tmp_path):
    program = tmp_path / "install/bin/my-agent"
    program.parent.mkdir(parents=True)
    program.write_text("#!/bin/sh\ntouch ran\n")
    program.chmod(0o755)
    with pytest.raises(ProviderError, match="not found"):
        run("my-agent")
    with pytest.raises(GraphgenError, match="would show the agent"):
        run("my-agent", folders=[str(tmp_path)])
    run("my-agent", folders=[str(tmp_path / "install")])
    assert (work / "ran").exists()


def test_it_is_stopped_when_its_time_is_up(run, toolbox):
    assert run("sleep 60", toolbox(submit=lambda note: ToolResult(text="")), minutes=0.005).ending == "time"


@pytest.mark.parametrize(
    ("choice", "said"),
    [
        ({"command": "x", "env": ["NOT_SET_ANYWHERE"]}, "NOT_SET_ANYWHERE is not set"),
        ({"command": "x", "model": "openai/m"}, "name one agent"),
        ({"model": "openai/m", "network": True}, "only --agent-command"),
        ({"command": "x", "options": {"temperature": 0}}, "go with --agent"),
    ],
)
def test_a_faulty_choice_is_refused_before_any_work(choice, said):
    with pytest.raises(GraphgenError, match=said):
        open_agent(AgentChoice(**choice))
