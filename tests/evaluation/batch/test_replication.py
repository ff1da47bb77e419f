"""Independent submissions to an open question, and adopting one as its reference."""

import json
import shutil

import pytest
import yaml
from typer.testing import CliRunner

import graphgen
from graphgen.cli import app
from tests.executor.building import write
from tests.library.composing.test_controls import QUESTION, composed

SOLUTION = (QUESTION / "solution" / "power.py").read_text()
ENTRANTS = {
    "ann": SOLUTION,
    "ben": SOLUTION.replace("erfc(abs(each) / sqrt(2))", "erfc(abs(each) * sqrt(0.5))"),
    # Right at the stated setting and under every control, but deaf to one parameter.
    "deaf": SOLUTION.replace("    g = ", "    rho = 0.5\n    g = "),
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("replication")
    graph = composed(root, vary=True)
    assert graphgen.publish(graph.path, library=root / "library").report.verdict == "accepted"
    for name, source in ENTRANTS.items():
        shutil.copytree(graph.reference, root / name)
        write(root / name, {"power.py": source, "findings.json": json.dumps({"hommel-gains": "refuted"})})
    return root


def evaluated(root, out, **folders):
    (root / "evaluation.yaml").write_text(
        yaml.safe_dump({"graphs": "hommel-correlated", "submissions": folders, "seed": 1})
    )
    return graphgen.evaluate(root / "evaluation.yaml", root / out, library=root / "library")


@pytest.fixture(scope="module")
def board(root):
    return evaluated(root, "out", **{name: name for name in ENTRANTS}).leaderboard


def test_it_says_who_agrees_and_where_another_does_not(root, board):
    assert {each.score.value for each in board.standings} == {1}
    (found,) = board.replications
    assert found.replicated_by == ("ann", "ben") and found.others["deaf"].startswith("differs from ann: on variant")
    for page in ("leaderboard.md", "leaderboard.html"):
        assert "is replicated by ann, ben" in (root / "out" / page).read_text()


def test_a_copy_replicates_nothing(root):
    (found,) = evaluated(root, "copies", ann="ann", copy="ann").leaderboard.replications
    assert not found.replicated_by and found.others["copy"] == "handed in the same files as ann"


def test_only_a_replicated_submission_is_adopted_and_it_then_confirms_findings(root, board, tmp_path):
    library = shutil.copytree(root / "library", tmp_path / "library")
    with pytest.raises(graphgen.RejectedError, match="deaf differs from ann"):
        graphgen.adopt("hommel-correlated", root / "deaf", root / "out", library=library)
    with pytest.raises(graphgen.GraphgenError, match="did not score the submission"):
        graphgen.adopt("hommel-correlated", root / "recipe", root / "out", library=library)
    arguments = ["hommel-correlated", root / "ann", "--evaluation", root / "out", "--library", library]
    done = CliRunner().invoke(app, ["adopt", *map(str, arguments)])
    assert done.exit_code == 0 and "The version before it is kept" in done.output, done.output
    folder = graphgen.load_graph("hommel-correlated", library=library)
    adopted = folder.graph.provenance["adopted"]
    assert (adopted["name"], adopted["replicated_by"]) == ("ann", ["ben"])
    assert graphgen.load_graph(graphgen.compose(folder.path, tmp_path / "again")).digest == folder.digest
    runs = {name: graphgen.run("hommel-correlated", root / name, library=library, seed=1) for name in ("ben", "deaf")}
    assert runs["ben"].confirmed_score == 1 and runs["deaf"].tasks["verdict"].status == "unearned"
