"""What the audit remembers holds only for the code that found it."""

import shutil
import tomllib
from pathlib import Path

import pytest

import graphgen
from graphgen.code_digest import code_digest
from graphgen.gates.dynamic import conditions, runner
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.framework.subject import GateOutcome, Subject
from tests.conftest import ROOT


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of graphgen, which the cache takes for the code that is running."""
    copy = shutil.copytree(Path(graphgen.__file__).parent, tmp_path / "copy", ignore=shutil.ignore_patterns("*.pyc"))
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(conditions, "code_digest", lambda without: code_digest.__wrapped__(without, copy))
    monkeypatch.setattr(conditions, "_own_code", conditions._own_code.__wrapped__)
    return copy


def test_a_pass_is_forgotten_when_any_code_under_the_gates_changes(package, monkeypatch):
    subject = Subject(graphgen.load_graph(ROOT / "tests/examples/heavy-ball"), load_policy())

    def checked_again(edited=None):
        if edited:
            with (package / edited).open("a") as file:
                file.write("\n")
        asked = []
        runner.remembered(subject, "mutation", {}, lambda _: asked.append(True) or GateOutcome())
        return bool(asked)

    assert checked_again() and not checked_again() and not checked_again("views/html.py")
    floors = ("model", "sandbox", "reading", "contracts", "executor", "executor/inside", "gates")
    assert all(checked_again(name) for name in ("files.py", *(f"{floor}/__init__.py" for floor in floors)))
    monkeypatch.setattr(conditions, "version", lambda name: "999")
    assert checked_again()


def test_what_the_key_leaves_out_is_what_the_gates_cannot_import():
    layers = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"][0]["layers"]
    floors = [layer.replace("|", " ").replace(":", " ").split() for layer in layers]
    gates = next(index for index, floor in enumerate(floors) if "gates" in floor)
    assert set(conditions._ABOVE_THE_GATES) <= {name for floor in floors[:gates] for name in floor}
