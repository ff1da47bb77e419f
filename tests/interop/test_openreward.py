import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

import graphgen
from graphgen.agents.tools import Bash, CreateFile, SubmitAnswer
from tests.interop.solving import (
    GRAPH,
    METHOD,
    PROBLEM,
    broken_graph,
    partial_submission,
    with_an_uninstallable_problem,
)

openreward = pytest.importorskip("openreward")


@contextmanager
def started(*arguments, start=("-m", "graphgen"), env=None):
    command = [sys.executable, *start, "serve", "--port", "0", "--draft", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, env=env) as server:
        try:
            printed = ""
            while not (found := re.search(r"http://127\.0\.0\.1:\d+", printed)):
                line = server.stderr.readline()
                assert line, printed
                printed += line
            yield server, found[0]
        finally:
            server.terminate()


@contextmanager
def serving(*arguments):
    with pytest.MonkeyPatch.context() as patch, started(*arguments) as (_, url):
        patch.setenv("OPENREWARD_DISABLE_UPDATE_CHECK", "1")
        for name in ("OPENREWARD_URL", "OPENREWARD_API_URL", "OPENREWARD_SESSION_URL"):
            patch.setenv(name, url)
        with openreward.OpenReward() as client:
            yield client.environments.get("graphgen", base_url=url)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    place = tmp_path_factory.mktemp("served")
    problem = graphgen.import_graph("researchcodebench", PROBLEM, place / "moving-average").path
    with serving(GRAPH, problem, broken_graph(place), "--papers", GRAPH.parent) as environment:
        yield environment


def session(environment, name, split="graphs"):
    return environment.session(next(task for task in environment.list_tasks(split) if task.task_spec["id"] == name))


def said(session, tool, **arguments):
    return session.call_tool(tool, arguments).blocks[0].text


def test_tasks_are_only_ids_and_there_are_five_tools(served):
    assert [task.task_spec for task in served.list_tasks("graphs")] == [
        {"id": name} for name in ("heavy-ball", "moving-average", "broken")
    ]
    assert len(served.list_tasks("snippets")) == len(served.list_tasks("test")) == 4
    assert {tool.name for tool in served.list_tools()} == {
        "bash",
        "view",
        "create_file",
        "str_replace",
        "submit_answer",
    }


def test_an_episode_ends_once_with_the_score_of_a_run(served, tmp_path):
    with session(served, "heavy-ball") as episode:
        assert "optim:step" in episode.get_prompt()[0].text
        assert "Heavy" in said(episode, "view", path="paper/paper.md")
        assert "No such file" in said(episode, "bash", command=f"cat {GRAPH}/reference/optim.py")
        said(episode, "create_file", path="submission/optim.py", content=METHOD)
        ended = episode.call_tool("submit_answer", {})
        with pytest.raises(Exception, match="finished"):
            episode.call_tool("submit_answer", {})
    run = graphgen.run(GRAPH, partial_submission(tmp_path / "s"), draft=True, out=tmp_path / "run")
    assert ended.finished and 0 < ended.reward == run.score < 1


def test_a_snippet_is_an_episode_with_a_reward_of_0_or_1(served):
    with session(served, "moving-average#update", "snippets") as episode:
        assert "beta**step" in said(episode, "view", path="submission/average.py")
        said(episode, "str_replace", path="submission/average.py", old="pass", new="state += (1-beta) * (value-state)")
        ended = episode.call_tool("submit_answer", {})
    assert (ended.reward, "Ran 2 tests" in ended.blocks[0].text) == (1, True)


def test_a_snippet_that_fails_is_told_what_the_tests_printed(served):
    with session(served, "moving-average#update", "test") as episode:
        said(episode, "str_replace", path="submission/average.py", old="pass", new="state = (")
        ended = episode.call_tool("submit_answer", {})
    assert (ended.reward, "SyntaxError" in ended.blocks[0].text) == (0, True)


def test_a_problem_that_cannot_be_installed_is_named_once_and_not_served(tmp_path, monkeypatch):
    from graphgen.interop import openreward as ours

    graph, made, told = with_an_uninstallable_problem(tmp_path, monkeypatch), [], []
    monkeypatch.setattr(ours, "run_server", lambda *given: made.append(ours.environment_of(*given[:3])))
    graphgen.serve(graph, draft=True, port=0, progress=told.append)
    assert ["no wheel of unbuilt. Its 3 snippets are not served" in line for line in told] == [True, False]
    assert {task["id"].partition("/")[0] for task in made[0].list_tasks("test")} == {"both#moving-average"}
    episode = made[0]({"id": "both"})
    episode.setup()
    try:
        text = (PROBLEM / "average.py").read_text()
        episode.create_file(CreateFile(path="submission/moving-average/average.py", content=text))
        assert episode.submit_answer(SubmitAnswer()).reward == 1
    finally:
        episode.teardown()


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_command_ends_with_its_session_its_client_or_the_server(tmp_path):
    start = "from graphgen.interop import presence; presence.ABSENT_SECONDS = 1; from graphgen.cli import main; main()"
    (tmp_path / "tmp").mkdir()
    with started(GRAPH, start=("-c", start), env=os.environ | {"TMPDIR": str(tmp_path / "tmp")}) as (server, url):

        def sleeping():
            names = (each.as_dict(["name"])["name"] for each in psutil.Process(server.pid).children(recursive=True))
            with suppress(psutil.NoSuchProcess):
                return "sleep" in names

        @contextmanager
        def running(sid, name, **given):
            with httpx.Client(base_url=url, headers={"X-Session-ID": sid}, trust_env=False, timeout=30) as client:
                client.post("/create", json={"env_name": "graphgen", "task_spec": {"id": "heavy-ball"}})
                slow = {"path": "submission/optim.py", "content": "import os; os.system('sleep 600')"}
                client.post("/graphgen/call", json={"name": "create_file", "input": slow})
                with client.stream("POST", "/graphgen/call", json={"name": name, "input": given}):
                    until(sleeping)
                    yield client

        for sid, call in enumerate([("bash", {"command": "./check"}), ("submit_answer", {})]):
            with running(f"leaves-{sid}", call[0], **call[1]) as client:
                assert client.post("/delete").status_code == 200
                until(lambda: sleeping() is False)
        with running("dies", "bash", command="sleep 600"):
            pass
        until(lambda: sleeping() is False)
        with running("stays", "bash", command="sleep 600"):
            boxes = psutil.Process(server.pid).children(recursive=True)
            server.terminate()
            server.wait(20)
    assert not psutil.wait_procs(boxes, 5)[1]
    assert not list((tmp_path / "tmp").iterdir())


def test_a_graders_fault_is_no_reward(served):
    with session(served, "broken") as episode:
        said(episode, "create_file", path="submission/optim.py", content=METHOD)
        with pytest.raises(Exception, match="the grader failed"):
            episode.call_tool("submit_answer", {})


def test_a_task_that_is_not_offered_is_refused(served):
    from dataclasses import replace

    task = replace(served.list_tasks("graphs")[0], task_spec={"id": str(GRAPH)})
    with pytest.raises(Exception, match="there is no task"), served.session(task):
        pass


def test_all_or_nothing_and_the_memory_limit(monkeypatch):
    from graphgen.interop import openreward as ours

    made = []
    monkeypatch.setattr(ours, "run_server", lambda *given: made.append(ours.environment_of(*given[:3])))
    graphgen.serve(GRAPH, draft=True, port=0, reward="all-or-nothing", memory_mb=64)
    episode = made[0]({"id": "heavy-ball"})
    episode.setup()
    try:
        hog = Bash(command="python -c 'import time; x = b\"1\" * 2**27; time.sleep(20)'")
        assert "64 MB" in episode.bash(hog).blocks[0].text
        episode.create_file(CreateFile(path="submission/optim.py", content=METHOD))
        ended = episode.submit_answer(SubmitAnswer())
        assert "handed in already" in episode.bash(Bash(command="true")).blocks[0].text
    finally:
        episode.teardown()
    assert ended.reward == 0 < ended.metadata["score"]


def test_what_cannot_be_served_is_refused_at_the_start():
    with pytest.raises(graphgen.RejectedError, match="not published"):
        graphgen.serve(GRAPH)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(graphgen.GraphgenError, match="cannot listen"):
        graphgen.serve(GRAPH, draft=True, port=taken.getsockname()[1])
