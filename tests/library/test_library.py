"""Publishing, finding again, and sharing."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import graphgen
from graphgen.library import open_for_run, resolve, versions
from graphgen.model.folder import load_graph

ROOT = Path(__file__).parents[2]
GRAPH, PAPER = ROOT / "tests/examples/heavy-ball", ROOT / "tests/examples/heavy-ball.md"
SHELVE = "import sys, pathlib, graphgen.library.publishing as p; p.shelve(*map(pathlib.Path, sys.argv[1:]))"


def retitle(graph, title):
    text = (graph / "graph.yaml").read_text()
    (graph / "graph.yaml").write_text(text.replace("title: The optimiser", f"title: {title}"))
    return graph


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return graphgen.publish(GRAPH, PAPER, library=tmp_path_factory.mktemp("published") / "new" / "library")


@pytest.fixture
def library(first, tmp_path):
    return shutil.copytree(first.path.parent, tmp_path / "library")


def test_a_new_version_keeps_the_old_one_by_its_digest(first, library, tmp_path):
    second = graphgen.publish(retitle(shutil.copytree(GRAPH, tmp_path / "new"), "Momentum"), PAPER, library=library)
    digests = [second.report.digest, first.report.digest]
    assert (second.outcome, list(versions("heavy-ball", library))) == ("published", digests)
    assert open_for_run("heavy-ball", library).digest == digests[0]
    assert open_for_run(f"heavy-ball@{digests[1][:8].upper()}", library).digest == digests[1]
    listed = graphgen.list_graphs(library, versions=True)
    assert [(entry.digest, entry.current) for entry in listed] == [(digests[0], True), (digests[1], False)]
    with pytest.raises(graphgen.GraphgenError, match=f"no such version\n.*heavy-ball@{digests[0][:12]}"):
        resolve("heavy-ball@00000000", library)


def test_publishing_again_changes_nothing(library):
    before = {path: path.read_bytes() for path in (library / "heavy-ball").rglob("*") if path.is_file()}
    assert graphgen.publish(GRAPH, PAPER, library=library).outcome == "unchanged"
    assert {path: path.read_bytes() for path in before} == before
    assert not (library / ".versions").exists()


def test_a_rejected_graph_is_not_written(cli, tmp_path):
    graph = shutil.copytree(GRAPH, tmp_path / "graph")
    (graph / "graph.yaml").write_text((GRAPH / "graph.yaml").read_text().partition("waivers:")[0])
    done = cli("publish", "graph", "--paper", PAPER, "--library", "mine")
    assert done.returncode == 1
    assert done.stdout.startswith("graph/claims.yaml:")
    assert not (tmp_path / "mine").exists()


def test_publishers_at_once_lose_no_version(first, tmp_path):
    digests = []
    for index in range(3):
        frozen = retitle(shutil.copytree(first.path, tmp_path / str(index)), f"Version {index}")
        digests.append(load_graph(frozen).digest)
        (frozen / "audit.json").write_text(first.report.model_copy(update={"digest": digests[-1]}).model_dump_json())
    commands = [[sys.executable, "-c", SHELVE, tmp_path / str(index), tmp_path / "library"] for index in (0, 1, 2, 0)]
    with ThreadPoolExecutor(len(commands)) as pool:
        assert [done.returncode for done in pool.map(subprocess.run, commands)] == [0] * len(commands)
    assert versions("heavy-ball", tmp_path / "library").keys() == set(digests)
    assert {path.name for path in (tmp_path / "library").iterdir()} - {".lock"} == {".versions", "heavy-ball"}


def test_an_edit_in_the_library_is_seen_and_refused(library):
    retitle(library / "heavy-ball", "Edited")
    assert [entry.verdict for entry in graphgen.list_graphs(library)] == ["changed"]
    with pytest.raises(graphgen.RejectedError, match="changed since it was published"):
        open_for_run("heavy-ball", library)


def test_a_working_copy_runs_once_its_content_is_published(first, library, tmp_path):
    assert open_for_run(GRAPH, library).path == library / "heavy-ball"
    with pytest.raises(graphgen.RejectedError, match="not published"):
        open_for_run(retitle(shutil.copytree(GRAPH, tmp_path / "new"), "Momentum"), library)


def test_a_users_own_library_comes_before_the_shipped_one(library, monkeypatch):
    monkeypatch.setenv("GRAPHGEN_LIBRARY", str(library))
    assert resolve("heavy-ball") == library / "heavy-ball"
    assert resolve("budworm-ordinal") == ROOT / "graphs/budworm-ordinal"
    with pytest.raises(graphgen.GraphgenError, match="no such graph"):
        resolve("budworm-ordinal", library)


def test_a_shared_copy_has_nothing_hidden_and_gives_no_score(library, tmp_path):
    (copy,) = graphgen.share(out=tmp_path / "public", library=library)
    assert {path.name for path in copy.iterdir()} == {"INSTRUCTIONS.md", "claims.yaml", "graph.yaml", "versions.json"}
    folder = load_graph(copy)
    check = folder.tree.by_id["step-right"].task.check
    assert check.examples
    assert not (check.cases or check.draw or folder.graph.experiments["convergence"].vary)
    with pytest.raises(graphgen.RejectedError, match="shared copy"):
        graphgen.run(copy, GRAPH / "reference", draft=True)


def test_the_wheel_holds_the_library_and_never_writes_into_itself(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "XDG_DATA_HOME": str(tmp_path / "data")}
    env.pop("GRAPHGEN_LIBRARY", None)

    def installed(*arguments):
        command = [sys.executable, "-m", "graphgen", *arguments, "--format", "json"]
        return json.loads(subprocess.run(command, cwd=tmp_path, env=env, check=True, capture_output=True).stdout)

    budworm = next(entry for entry in installed("list")["graphs"] if entry["id"] == "budworm-ordinal")
    assert budworm["verdict"] == "verified"
    assert Path(budworm["path"]).is_relative_to(tmp_path / "site")
    if sys.platform == "linux":
        assert Path(installed("publish", GRAPH, "--paper", PAPER)["path"]).is_relative_to(tmp_path / "data")
