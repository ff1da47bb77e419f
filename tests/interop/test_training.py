"""Each harness grades a training graph as a run does, and says that it is scaled."""

import tomllib

import pytest

import graphgen
from graphgen.agents.tools import CreateFile, SubmitAnswer
from graphgen.interop.episodes import Terms, offers
from tests.interop.test_harbor import in_container, reward
from tests.training import SOLUTION, two_stages


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    return two_stages(tmp_path_factory.mktemp("staged") / "graph")


def test_harbor_keeps_the_graphs_code_from_the_agent(graph, tmp_path):
    task = graphgen.export(graph, tmp_path / "task", to="harbor")
    given = "".join(file.read_text() for file in (task / "environment").glob("[pr]*/**/*") if file.is_file())
    assert "models/cut.json" in given and not any(word in given for word in ("checks.data", "median", "99.9"))
    assert tomllib.loads((task / "task.toml").read_text())["metadata"]["fidelity"] == "scaled"
    assert in_container(task, "solution/solve.sh", tmp_path).returncode == 0
    assert reward(task, tmp_path) == {"reward": 1, "confirmed_score": 1, "all_or_nothing": 1, "scaled": 1}


def test_openreward(graph):
    pytest.importorskip("openreward")
    from graphgen.interop.openreward import environment_of

    terms = Terms(draft=True)
    episode = environment_of({"test": offers([graph], None, None, terms)}, terms, "score")({"id": "small"})
    episode.setup()
    try:
        for name, text in SOLUTION.items():
            episode.create_file(CreateFile(path=f"submission/{name}", content=text))
        ended = episode.submit_answer(SubmitAnswer())
    finally:
        episode.teardown()
    assert (ended.reward, ended.metadata["fidelity"]) == (1, "scaled") and "a scaled graph" in ended.blocks[0].text


def test_inspect(graph, tmp_path, monkeypatch):
    inspect_ai = pytest.importorskip("inspect_ai")
    from inspect_ai.solver import solver

    from graphgen.interop import inspect as ours

    @solver
    def writing():
        async def solve(state, generate):
            for name, text in SOLUTION.items():
                ours._episodes[state.uuid].call("create_file", {"path": f"submission/{name}", "content": text})
            return state

        return solve

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    task = ours.replicate(graphs=str(graph), draft=True)
    (log,) = inspect_ai.eval(task, solver=writing(), model="none/none", display="none", log_dir=str(tmp_path))
    (score,) = log.samples[0].scores.values()
    assert (score.value["score"], score.metadata["fidelity"], log.samples[0].metadata) == (
        1,
        "scaled",
        {"fidelity": "scaled"},
    )
