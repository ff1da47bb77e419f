"""Neither warm workers nor an ordinary habit change a score."""

import os

import pytest

from graphgen.sandbox.choice import probed
from tests.executor.building import function, grade, graph_of, statuses, write
from tests.faults.wheels import offer_wheel

SET = "os.environ['TOYLIB_WIDE'] = '1'"
ORDERS = {
    "at the top of a module": f"{SET}\nimport toylib\ndef f(): return toylib.WIDE",
    "within a function": f"def f():\n    {SET}\n    import toylib\n    return toylib.WIDE",
    "for the import alone": f"{SET}\nimport toylib\ndel os.environ['TOYLIB_WIDE']\ndef f(): return toylib.WIDE",
    "with a thread running": f"{SET}\nimport toylib, threading\nthreading.Timer(99, print).start()\n"
    "def f(): return toylib.WIDE",
    "by a copy of its own": "import sys\nsys.path.insert(0, 'vendor')\nimport toylib\ndef f(): return toylib.WIDE",
}


@pytest.fixture(scope="module")
def toylib(tmp_path_factory):
    home = tmp_path_factory.mktemp("toylib")
    variables = offer_wheel(home, "import os\nWIDE = int(os.environ.get('TOYLIB_WIDE', 0))")
    return variables | {"GRAPHGEN_CACHE": str(home / "cache")}


def reasons(run):
    return {
        task: f"{result.reason}\n{result.detail}" for task, result in run.tasks.items() if result.status != "passed"
    }


@pytest.mark.parametrize("order", ORDERS)
def test_a_library_is_set_up_as_the_submission_asks_however_warm_the_worker(tmp_path, monkeypatch, toylib, order):
    for name, value in toylib.items():
        monkeypatch.setenv(name, value)
    turns = enumerate(["plain", "wide", "wide", "wide", "wide", "plain", "wide"])
    checks = {f"t{n}": function(f"{module}:f", [], int(module == "wide")) for n, module in turns}
    graph = graph_of(tmp_path / "g", checks, environment={"packages": ["toylib"]})
    files = {"plain.py": "import toylib\ndef f(): return toylib.WIDE", "vendor/toylib.py": "WIDE = 1"}
    submission = write(tmp_path / "s", files | {"wide.py": f"import os\n{ORDERS[order]}"})
    assert not reasons(grade(graph, submission, jobs=1))


def test_a_session_that_is_moved_to_a_fresh_worker_keeps_its_state(tmp_path):
    code = "import os\ncalls = []\ndef f(n):\n    import fractions\n    calls.append(n)\n"
    code += "    if n == 2:\n        os.environ['LATE'] = '1'\n    return calls"
    counting = {
        "kind": "function",
        "call": "m:f",
        "cases": [{"args": [1], "expect": [1]}, {"args": [2], "expect": [1, 2]}],
    }
    graph = graph_of(tmp_path / "g", {"warming": function("m:f", [1], [1]), "counting": counting})
    assert not reasons(grade(graph, write(tmp_path / "s", {"m.py": code}), jobs=1))


def test_a_library_that_is_imported_late_is_seeded_on_a_cold_worker_as_on_a_warm_one(tmp_path):
    graph = graph_of(
        tmp_path / "g", {name: function("m:f", [], 0) for name in "ab"}, environment={"packages": ["numpy"]}
    )
    code = "def f():\n    import numpy\n    return numpy.random.rand()"
    tasks = grade(graph, write(tmp_path / "s", {"m.py": code}), jobs=1).tasks
    assert "got 0." in tasks["a"].detail and tasks["a"].detail == tasks["b"].detail


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock"])
def test_pools_of_every_start_method_work(tmp_path, sandbox):
    if reason := probed(sandbox)[1]:
        pytest.skip(reason)
    code = """
    import concurrent.futures, multiprocessing
    def work(x): return x + 1
    def f(method):
        with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
            return pool.submit(work, 1).result()
    """
    checks = {method: function("m:f", [method], 2, seconds=20) for method in ("spawn", "forkserver")}
    assert not reasons(grade(graph_of(tmp_path / "g", checks), write(tmp_path / "s", {"m.py": code}), sandbox=sandbox))


def result_of(tmp_path, code, **experiment):
    check = {"kind": "metric", "experiment": "e", "expect": {"scores.best": "c"}}
    experiments = {"e": experiment or {"call": "m:f"}}
    graph = graph_of(tmp_path / "g", {"r": check}, claims={"c": "0.5"}, experiments=experiments)
    return grade(graph, write(tmp_path / "s", {"m.py": code})).tasks["r"]


def test_right_numbers_count_beside_whatever_no_task_reads(tmp_path):
    code = """
    import dataclasses, datetime, itertools, math, pathlib
    @dataclasses.dataclass(frozen=True)
    class Settings:
        out: object = pathlib.Path("out")
    def f():
        scores = {"best": 0.5, "model": object(), Settings(): 1, datetime.date.today(): 2, "$key": 3}
        scores["itself"] = scores
        deep = []
        for _ in range(5000):
            deep = [deep]
        extras = [math.factorial(200), math.factorial(3000), itertools.count(), {object()}, Settings(), f, deep]
        return {"scores": scores, "figure": pathlib.Path("a.png"), "extras": extras, "text": "x" * 70_000_000}
    """
    result = result_of(tmp_path, code)
    assert result.status == "passed", result.reason
    assert "the result['figure'] was left out: a PosixPath is not data" in result.detail


def test_a_results_file_may_hold_other_things_too(tmp_path):
    text = '{"$schema": "x", "count": 1' + "0" * 5000 + ', "scores": {"best": 0.5}}'
    assert result_of(tmp_path, text, run="cp m.py {results}").status == "passed"


@pytest.mark.parametrize("value", ["object()", "10**400"])
def test_a_number_that_is_read_must_still_be_one(tmp_path, value):
    assert result_of(tmp_path, f"def f(): return {{'scores': {{'best': {value}}}}}").status == "failed"


@pytest.mark.parametrize(
    ("files", "status", "words"),
    [
        (["work/v2/m.py", "__MACOSX/x", "README.md"], "passed", "work/v2/, so that folder was graded"),
        (["src/m.py", "setup.py"], "failed", "it has src/m.py"),
        (["M.py"], "failed", "it has M.py"),
        (["m.py", "old/m.py"], "passed", None),
    ],
)
def test_code_in_another_place_is_graded_or_named(tmp_path, files, status, words):
    graph = graph_of(tmp_path / "g", {"a": function("m:f", [], 1)})
    run = grade(graph, write(tmp_path / "s", dict.fromkeys(files, "def f(): return 1")))
    assert statuses(run) == {"a": status}
    assert words in run.notes[0] if words else not run.notes


def test_a_link_that_was_left_out_is_named(tmp_path):
    graph = graph_of(tmp_path / "g", {"a": function("m:f", [], 1)})
    os.symlink(write(tmp_path, {"mine.py": "def f(): return 1"}) / "mine.py", write(tmp_path / "s", {}) / "m.py")
    assert "were left out: m.py" in grade(graph, tmp_path / "s").notes[0]
