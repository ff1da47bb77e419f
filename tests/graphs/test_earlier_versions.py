"""Versions of the shipped graphs that newer ones have replaced."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import graphgen
from graphgen.gates import audit_graph
from graphgen.library import published
from graphgen.library.search_path import VERSIONS, resolve
from graphgen.model.folder import load_graph

ROOT = Path(__file__).parents[2]
LIBRARY = ROOT / "graphs"
EARLIER = sorted(file.parent for file in (LIBRARY / VERSIONS).glob("*/*/audit.json"))
FILES = {
    file.relative_to(LIBRARY).as_posix()
    for path in EARLIER
    for file in path.rglob("*")
    if file.is_file() and "__pycache__" not in file.parts
}
RELEASED = [
    "batch-racing-bandits@c4b668b0cb3e",
    "conformal-ellipsoid@fbd4db116247",
    "svm-information-criterion@665b7222151f",
]


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_version_resolves_and_passes_the_static_gates(name):
    folder = load_graph(resolve(name, LIBRARY))
    assert folder.digest.startswith(name.partition("@")[2])
    assert folder.report().verdict == "verified"
    assert [each for each in audit_graph(folder.path, static_only=True).findings if each.severity == "error"] == []


def test_an_earlier_version_grades_a_submission_by_its_own_tasks(tmp_path):
    name = RELEASED[0]
    (tmp_path / "measures.py").write_bytes((resolve(name, LIBRARY) / "reference/measures.py").read_bytes())
    run = graphgen.run(name, tmp_path, library=LIBRARY, seed=1, jobs=1)
    earlier, current = (load_graph(resolve(each, LIBRARY)) for each in (name, "batch-racing-bandits"))
    assert not run.draft
    assert run.digest == earlier.digest != current.digest
    assert run.score == pytest.approx(earlier.tree.by_id["quality"].weight)


def test_compositions_find_the_versions_that_they_borrowed_from():
    sources = [each for path in published(LIBRARY) for each in load_graph(path).ledger.sources if each.kind == "graph"]
    found = [resolve(f"{source.name}@{source.digest}", LIBRARY) for source in sources]
    assert set(found) & set(EARLIER)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a checkout")
def test_git_tracks_every_earlier_version():
    listed = subprocess.run(["git", "ls-files", VERSIONS], cwd=LIBRARY, check=True, capture_output=True, text=True)
    assert FILES
    assert set(listed.stdout.splitlines()) == FILES


def test_the_wheel_ships_every_earlier_version(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {f"graphgen/_graphs/{name}" for name in FILES} <= set(wheel.namelist())
        wheel.extractall(tmp_path / "site")
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site"), "XDG_DATA_HOME": str(tmp_path / "data")}
    env.pop("GRAPHGEN_LIBRARY", None)
    code = f"from graphgen.library.search_path import resolve; print(resolve({RELEASED[0]!r}))"
    found = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, check=True, capture_output=True)
    assert Path(found.stdout.decode().strip()).is_relative_to(tmp_path / "site/graphgen/_graphs" / VERSIONS)
