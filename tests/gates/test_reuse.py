"""An audit runs again only what an edit can have changed, and finds what a cold one would."""

import pytest

from graphgen.executor import answers, experiment_runs
from graphgen.executor.graph_code import GraphCode
from graphgen.gates import audit_graph
from graphgen.model.folder import load_graph
from tests.executor.building import write
from tests.gates.test_discrimination import single

WILD = "80 + 60 * sin(n - 4000)"


@pytest.fixture
def runs(tmp_path, monkeypatch):
    """The settings at which any experiment is really run."""
    made, run = [], experiment_runs._run
    (tmp_path / "answers").mkdir()
    monkeypatch.setattr(answers, "cache_folder", lambda _: tmp_path / "answers")
    monkeypatch.setattr(
        experiment_runs, "_run", lambda caller, *rest: made.append(caller.setting) or run(caller, *rest)
    )
    return made


def replace(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_a_deterministic_experiment_is_run_twice_at_its_setting_and_not_again_for_a_band(tmp_path, runs):
    graph = single(tmp_path / "g", WILD, "80.2", 0.3)
    assert audit_graph(graph, gates=["reference"]).gates["reference"].status == "passed"
    assert sum(setting.variant is None for setting in runs) == 2
    runs.clear()
    replace(graph / "graph.yaml", "0.3", "0.1")
    write(graph, {"checks/unrelated.py": "x = 1\n"})
    assert audit_graph(graph, gates=["reference"]).gates["reference"].status == "failed" and not runs
    replace(graph / "reference/run.py", "80 +", "80.2 +")
    assert audit_graph(graph, gates=["reference"]).gates["reference"].status == "passed" and runs


@pytest.mark.parametrize("when", ["n == 4000", "n != 4000"])
def test_the_reference_does_not_stand_for_itself_where_it_leans_on_a_global_generator(tmp_path, runs, when):
    graph = single(tmp_path / "g", f"{WILD} + ({when}) * random.uniform(-0.01, 0.01)", "80.0", 0.3)
    audit_graph(graph, gates=["reference"])
    stated = sum(setting.variant is None for setting in runs)
    assert (stated, len(runs) - stated >= 12) == ((4, False) if "==" in when else (2, True))


@pytest.mark.parametrize(
    ("source", "reaches"),
    [
        ('"""See other."""\nother = 1', False),
        ("def f():\n    from checks import other", True),
        ("from . import middle", True),
        ("import importlib", True),
        ("exec(text)", True),
        ("network.eval()", False),
        ("open('checks/other.py')", True),
        ("def broken(", True),
    ],
)
def test_code_depends_on_all_that_it_may_load(tmp_path, source, reaches):
    files = {"checks/draws.py": source, "checks/middle.py": "import checks.other", "checks/other.py": ""}
    graph = write(single(tmp_path, WILD, "80.0", 0.3), files)

    def digest():
        return GraphCode(load_graph(graph)).digest(["checks.draws:f"])

    before = digest()
    write(graph, {"checks/other.py": "x = 1"})
    assert (digest() != before) == reaches
    before = digest()
    write(graph, {"checks/table.csv": "1"})
    assert digest() != before
