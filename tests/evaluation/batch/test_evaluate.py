import csv
import json
import shutil

import pytest
import yaml

import graphgen
from graphgen.evaluation.batch.leaderboard import mean
from tests.agents.scripted import Fail, ScriptedServer, call
from tests.evaluation.batch.cluster import cluster
from tests.executor.building import EXAMPLES, function, graph_of, write
from tests.training import two_stages

HALF = "def f(x): return x\n"
WHOLE = HALF + "def g(x): return -x\n"


@pytest.fixture
def plan(tmp_path):
    """Two graphs with two tasks each. The second task passes for `lucky` on some seeds only."""
    for name in ("one", "two"):
        drawn = {"kind": "function", "call": "m:g", "draw": {"x": {"between": [-1, 1]}}, "draws": 1}
        graph_of(tmp_path / name, {"f": function("m:f", [1], 1), "g": drawn}, {"reference/m.py": WHOLE}, id=name)
    for name, code in {"whole": WHOLE, "half": HALF, "lucky": HALF + "g = lambda x: abs(x)", "broken": "1 +"}.items():
        write(tmp_path / name, {"m.py": code})

    def plan(**keys):
        (tmp_path / "plan.yaml").write_text(
            yaml.safe_dump({"graphs": ["one", "two"], "draft": True, "seed": 1, **keys})
        )
        return tmp_path / "plan.yaml"

    return plan


def lines(out):
    return [json.loads(line) for line in (out / "results.jsonl").read_text().splitlines()]


def test_a_leaderboard_says_what_each_mean_covers_and_keeps_names_as_text(cli, tmp_path, plan):
    shutil.copytree(tmp_path / "whole", tmp_path / "some" / "one")
    done = cli("evaluate", plan(submissions={"=1+1": "half", "<b>|x": "whole", "some": "some/{graph}"}), "--out", "out")
    assert done.returncode == 0, done.stderr
    assert "1 of 2 graphs, 1 of 2 jobs, 1 missing" in done.stdout
    rows = list(csv.DictReader((tmp_path / "out/leaderboard.csv").read_text().splitlines()))
    assert [(row["name"], row["rank"], row["score"], row["reward"]) for row in rows] == [
        ("<b>|x", "1", "1.0", "1.0"),
        ("'=1+1", "2", "0.5", "0.0"),
        ("some", "", "1.0", "1.0"),
    ]
    assert r"\<b\>\|x" in (tmp_path / "out/leaderboard.md").read_text()
    assert "&lt;b&gt;|x" in (tmp_path / "out/leaderboard.html").read_text()
    assert "'=1+1,data,0.5" in (tmp_path / "out/by-category.csv").read_text()


def test_only_what_changed_or_was_cut_short_is_done_again(tmp_path, plan):
    file, out = plan(submissions={"a": "half", "b": "broken"}, seed=None), tmp_path / "out"
    graphgen.evaluate(file, out)
    (out / "results.jsonl").write_bytes((out / "results.jsonl").read_bytes()[:-20])
    assert graphgen.evaluate(file, out).resumed == 3
    write(tmp_path / "half", {"m.py": WHOLE})
    assert graphgen.evaluate(file, out).resumed == 2
    assert [row["score"] for row in lines(out)] == [1, 0, 1, 0]
    write(tmp_path / "half", {"m.py": HALF})
    assert graphgen.evaluate(file, out).resumed == 4


def test_an_outage_is_no_zero_and_is_retried_alone(tmp_path, plan):
    solve = [call("create_file", path="submission/m.py", content=WHOLE), call("submit_answer")]
    outcomes = []
    for script in ([*solve, Fail(400)], solve):
        with ScriptedServer(script) as server:
            file = plan(agents={"a": {"model": "openai/any", "base_url": server.url()}})
            (standing,) = graphgen.evaluate(file, tmp_path / "out", jobs=1).leaderboard.standings
        outcomes.append(
            (standing.score.value, standing.score.tries, standing.errors, standing.rank, standing.tokens_out)
        )
    assert outcomes == [(1, 1, 1, None, 20), (1, 2, 0, 1, 40)]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"submissions": {"a": "nowhere/{graph}"}}, "has no folder for any graph"),
        ({"submissions": {"a": "half"}, "graphs": ["three"]}, "no such graph"),
        ({"submissions": {"a": "half"}, "draft": False}, "draft: true"),
        ({"submissions": {"a": "half"}, "repeat": 2}, 'Did you mean "repeats"?'),
        ({}, "nothing to evaluate"),
    ],
)
def test_a_fault_in_the_file_is_told_at_its_line_before_any_work(tmp_path, plan, keys, words):
    with pytest.raises(graphgen.GraphgenError, match=r"plan.yaml:\d+:\d+: error") as caught:
        graphgen.evaluate(plan(**keys), tmp_path / "out")
    assert words in str(caught.value)
    assert not (tmp_path / "out").exists()


def test_each_graph_counts_alike_and_the_interval_resamples_both_levels():
    assert mean([[1, 1, 1], [0], []]).model_dump() == {"value": 0.5, "low": 0, "high": 1, "graphs": 2, "tries": 4}
    coins = mean([[0, 1] * 50])
    assert (coins.low, coins.high) == pytest.approx((0.4, 0.6), abs=0.011)
    assert mean([[0.3]]).low is None


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_results_of_a_local_run(tmp_path, plan):
    pytest.importorskip("distributed")
    file = plan(submissions={name: name for name in ("whole", "half", "lucky", "broken")}, repeats=25)
    graphgen.evaluate(file, tmp_path / "here")
    with cluster(tmp_path / "cluster") as (address, workers):

        def progress(step):
            if step.startswith("80/"):
                workers[0].kill()

        graphgen.evaluate(file, tmp_path / "there", scheduler=address, progress=progress)
        assert workers[0].poll() is not None
        with ScriptedServer(
            [call("bash", command="cat paper/paper.md; ln -s /etc x"), call("submit_answer")]
        ) as server:
            agents = {"a": {"model": "openai/any", "base_url": server.url()}}
            file = plan(graphs=["one"], agents=agents, papers={"one": str(EXAMPLES / "heavy-ball.md")})
            (row,) = graphgen.evaluate(file, tmp_path / "agent", scheduler=address).rows
    here, there = ([row | {"seconds": 0} for row in lines(tmp_path / out)] for out in ("here", "there"))
    assert here == there
    assert len({row["key"] for row in there}) == 200
    assert {row["score"] for row in there if row["name"] == "lucky"} == {0.5, 1}
    assert (tmp_path / "there" / there[0]["folder"] / "logs" / "f.log").exists()
    assert (row.score, row.ending) == (0, "submitted")
    assert "ill-conditioned" in (tmp_path / "agent" / row.folder / "trajectory.json").read_text()


def test_rows_and_leaderboards_say_which_graphs_are_scaled(tmp_path, plan):
    two_stages(tmp_path / "small")
    done = graphgen.evaluate(plan(graphs=["one", "small"], submissions={"a": "{graph}/reference"}), tmp_path / "out")
    assert [(row["score"], row["fidelity"]) for row in lines(tmp_path / "out")] == [(1, "full"), (1, "scaled")]
    assert done.leaderboard.fidelity == {"one": "full", "small": "scaled"}
    assert all(
        "not to the paper: small." in (tmp_path / f"out/leaderboard.{end}").read_text() for end in ("md", "html")
    )
