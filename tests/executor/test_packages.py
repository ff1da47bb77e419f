"""A run's packages: the published versions, a runtime that is whole, and what a solver asks for."""

import shutil
import socket

import pytest

import graphgen
from graphgen.agents import AgentChoice
from graphgen.executor.requirements_file import read_requirements
from graphgen.model.folder import load_graph
from tests.executor.building import LINE_FIT, function, grade, graph_of, statuses, write
from tests.reports import PASSED_GATES
from tests.sandbox.wheels import make_wheel, only_wheels

USES = "import {0}\ndef f(): return int(callable({0}.main))"


@pytest.fixture
def wheels(tmp_path, monkeypatch):
    folder = only_wheels(tmp_path, monkeypatch)
    make_wheel(folder, "1.0", name="extra", needs=["helper"])
    make_wheel(folder, "3.0", name="helper")
    return folder


def graph_with(tmp_path, published=None, **environment):
    """With `published`, it has the report that `publish` would leave with that version."""
    files = {"reference/m.py": USES.format("specimen")}
    environment = {"packages": ["specimen"], **environment}
    graph = graph_of(tmp_path / "graph", {"f": function("m:f", [], 1)}, files, environment=environment)
    if published:
        facts = {"graph": "small", "digest": load_graph(graph).digest, "packages": {"specimen": published}}
        report = graphgen.Report(format=1, verdict="accepted", policy="default", gates=PASSED_GATES, **facts)
        (graph / "audit.json").write_text(report.model_dump_json())
    return graph


def solution(tmp_path, module, requirements=""):
    return write(tmp_path / "solution", {"m.py": USES.format(module), "requirements.txt": requirements})


def test_a_pack_carries_the_published_versions(wheels, tmp_path):
    pack = graphgen.pack(graph_with(tmp_path, "1.0"), tmp_path / "pack")
    assert "`specimen==1.0`" in (pack / "INSTRUCTIONS.md").read_text()
    assert graphgen.dry_run(pack, solution(tmp_path, "specimen")).packages == {"specimen": "1.0"}


def test_a_pack_names_the_packages_that_its_hidden_contracts_bring(tmp_path):
    pack = graphgen.pack(LINE_FIT, tmp_path / "pack")
    assert "pytest" not in load_graph(LINE_FIT).graph.environment.packages
    assert "pytest" in load_graph(pack).graph.environment.packages


def test_a_version_that_cannot_be_had_is_noted_and_honest_work_and_bad_are_still_told_apart(wheels, tmp_path):
    graph = graph_with(tmp_path, "0.5")
    run = grade(graph, graph / "reference")
    assert run.score == 1 and "specimen 0.5 (2.0 was installed)" in run.notes[0]
    assert grade(graph, solution(tmp_path, "absent")).score == 0


def test_a_version_that_cannot_be_had_is_an_error_if_it_breaks_the_reference(wheels, tmp_path):
    make_wheel(wheels, "3.0", {"specimen.py": "renamed = 1"})
    graph = graph_with(tmp_path, "0.5")
    run = grade(graph, solution(tmp_path, "specimen"))
    assert run.score is None and "specimen 0.5 (3.0 was installed)" in run.tasks["f"].reason


def test_a_runtime_that_loses_a_file_in_the_middle_of_a_run_gives_an_error_and_then_the_score(wheels, tmp_path):
    checks = {"first": {"kind": "command", "run": "true"}, "f": function("m:f", [], 1, needs=["first"])}
    graph = graph_of(tmp_path / "graph", checks, environment={"packages": ["specimen"]})

    def clean(task, result):
        for file in list((tmp_path / "cache/runtimes").rglob("specimen.py")):
            file.unlink()

    run = grade(graph, solution(tmp_path, "specimen"), on_result=clean, folder=tmp_path / "run", jobs=1)
    assert statuses(run) == {"first": "passed", "f": "error"} and "has lost" in run.tasks["f"].reason
    assert grade(graph, tmp_path / "solution", folder=tmp_path / "run").score == 1


def test_a_solvers_packages_are_installed_only_if_the_graph_allows_and_are_on_record(wheels, tmp_path):
    asking = solution(tmp_path, "extra", "extra\n")
    assert grade(graph_with(tmp_path), asking).score == 0
    run = grade(graph_with(tmp_path, "1.0", solver_packages=True), asking)
    assert (run.score, run.packages) == (1, {"specimen": "1.0", "extra": "1.0", "helper": "3.0"})


def test_what_cannot_be_installed_is_noted_and_costs_only_itself(wheels, tmp_path):
    make_wheel(wheels, "0.1.0", name="researchbench_graphgen")
    make_wheel(wheels, "1.0", name="sly", needs=["researchbench-graphgen"])
    shutil.make_archive(wheels / "source-1.0", "gztar", write(tmp_path / "sdist", {"source-1.0/setup.py": "1/0"}))
    lines = "absent\nsource\nsly\nspecimen==1.0\n--index-url http://127.0.0.1:1\nextra"
    run = grade(graph_with(tmp_path, solver_packages=True), solution(tmp_path, "extra", lines))
    assert (run.score, run.packages) == (1, {"specimen": "2.0", "extra": "1.0", "helper": "3.0"})
    said = "\n".join(run.notes)
    for words in ("absent was not", "source was not", "graphgen's own library", "has version 2.0", ".txt:5: passed"):
        assert words in said


@pytest.mark.parametrize("harm", [{"hook.pth": "import os; os._exit(1)\n"}, {"bad-1.0.dist-info/WHEEL": "nonsense"}])
def test_a_solver_cannot_buy_an_error_with_a_bad_wheel(wheels, tmp_path, harm):
    make_wheel(wheels, "1.0", harm, name="bad")
    run = grade(graph_with(tmp_path, solver_packages=True), solution(tmp_path, "absent", "bad"))
    assert run.score == 0 and "bad was not installed" in run.notes[0]


def test_an_index_that_is_down_is_not_the_solvers_fault(wheels, tmp_path, monkeypatch):
    graph = graph_with(tmp_path, solver_packages=True)
    graphgen.fetch(graph)
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        monkeypatch.delenv("PIP_NO_INDEX")
        settings = {"PIP_INDEX_URL": f"http://127.0.0.1:{refusing.getsockname()[1]}", "UV_HTTP_RETRIES": "0"}
        for name, value in {**settings, "no_proxy": "127.0.0.1"}.items():
            monkeypatch.setenv(name, value)
        assert grade(graph, solution(tmp_path, "remote", "remote")).score is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_requirements_are_read_as_people_write_them(tmp_path, encoding):
    text = "# mine\r\n\r\n  Foo_Bar >= 1  # why\r\nb==2 \\\r\n  --hash=sha256:00\r\n"
    text += "-r more/c.txt\r\n-r ../out.txt\r\n-e .\r\n"
    folder = write(tmp_path / "in", {"more/c.txt": "c\n-r ../requirements.txt", "../out.txt": "secret"})
    (folder / "requirements.txt").write_bytes(text.encode(encoding))
    found = read_requirements(folder)
    assert found.packages == ("foo-bar>=1", "b==2", "c")
    assert [note.split()[0] for note in found.notes] == ["requirements.txt:8:", "../out.txt"]


def test_an_agent_asks_for_a_package_and_has_it_at_once_and_at_grading(wheels, tmp_path):
    command = f"""! python -c 'import extra' && ! ./install absent >refusal && ./install extra extra &&
        python -c 'import extra, helper, specimen' && echo '{USES.format("extra")}' >submission/m.py"""
    graph = graph_with(tmp_path, solver_packages=True)
    done = graphgen.attempt(graph, AgentChoice(command=command), draft=True, out=tmp_path / "attempt")
    assert (done.run.score, done.run.packages["extra"]) == (1, "1.0")
    assert (tmp_path / "attempt/room/submission/requirements.txt").read_text() == "extra\n"
    assert "absent cannot be installed" in (tmp_path / "attempt/room/refusal").read_text()


def test_harbor_refuses_solver_packages_by_name(tmp_path):
    with pytest.raises(graphgen.GraphgenError, match="`solver_packages`"):
        graphgen.export(graph_with(tmp_path, solver_packages=True), tmp_path / "task", to="harbor")
