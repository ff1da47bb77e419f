import functools
import hashlib
import http.server
import threading

import pytest

from tests.executor.building import EXAMPLES, LINE_FIT, function, grade, graph_of, statuses, write


def test_the_reference_passes_each_kind_with_its_evidence():
    run = grade(LINE_FIT, LINE_FIT / "reference")
    evidence = {task: result.evidence for task, result in run.tasks.items() if result.evidence}
    assert evidence == {"by-variant": "variant", "order": "variant", "by-knockout": "knockout", "by-command": "variant"}
    assert (run.score, run.confirmed_score) == (1, pytest.approx(8 / 9))


@pytest.mark.parametrize("example", ["line-fit", "heavy-ball"])
def test_an_empty_submission_scores_nothing(tmp_path, example):
    run = grade(EXAMPLES / example, tmp_path)
    assert run.score == 0
    assert set(statuses(run).values()) == {"failed", "blocked"}


def test_numpy_values_cross_as_data(tmp_path):
    code = """
        import numpy as np
        def scalar(): return np.float32(0.5), np.int64(3), np.bool_(True)
        def double(x): return 2 * x if isinstance(x, np.ndarray) else None
        def column(): return np.ones((2, 1))
        def result(): return {"mean": np.mean([1.0, 2.0]), "parts": np.array([0.25, 4.0])}
    """
    checks = {
        "scalar": function("m:scalar", [], [0.5, 3, True]),
        "array": function(
            "m:double", [{"$array": [[1, 2]]}], [[2, 4]], draw={"x": {"between": [0, 1], "shape": [3], "as": "array"}}
        ),
        "shape": function("m:column", [], [1, 1]),
        "named": {"kind": "metric", "experiment": "e", "expect": {"mean": "t/a", "parts.1": "t/b"}},
    }
    graph = graph_of(
        tmp_path,
        checks,
        {"reference/m.py": code},
        {"t/a": "1.5", "t/b": "4.0"},
        environment={"packages": ["numpy"]},
        experiments={"e": {"call": "m:result"}},
    )
    expected = {"scalar": "passed", "array": "passed", "shape": "failed", "named": "passed"}
    assert statuses(grade(graph, graph / "reference")) == expected


def test_a_match_is_never_held_to_more_than_the_printed_digits(tmp_path):
    checks = {
        name: {"kind": "metric", "experiment": "e", "expect": {name: "t/a"}, "tolerance": {"rel": 0.01}}
        for name in ("near", "far")
    }
    graph = graph_of(tmp_path / "g", checks, claims={"t/a": "0.004"}, experiments={"e": {"call": "m:e"}})
    run = grade(graph, write(tmp_path / "s", {"m.py": "def e(): return {'near': 0.00354, 'far': 0.00349}"}))
    assert statuses(run) == {"near": "passed", "far": "failed"}
    assert (run.score, run.confirmed_score, run.tasks["near"].evidence) == (0.5, 0, "rerun")


def test_a_grid_fills_claim_ids_and_runs_once_at_each_point(tmp_path):
    experiment = {"call": "m:e", "grid": [{"n": 1, "_row": "one"}, {"n": 2, "_row": "two"}]}
    metric = {"kind": "metric", "experiment": "e", "expect": {"half": "t/{_row}"}}
    checks = {"both": metric, "first": metric | {"at": {"n": 1}}, "again": metric | {"at": {"n": 1}}}
    graph = graph_of(tmp_path / "g", checks, claims={"t/one": "0.5", "t/two": "7.0"}, experiments={"e": experiment})
    code = "import os\ndef e(n):\n    print(os.urandom(9).hex())\n    return {'half': n / 2}"
    run = grade(graph, write(tmp_path / "s", {"m.py": code}))
    assert statuses(run) == {"both": "failed", "first": "passed", "again": "passed"}
    assert run.tasks["both"].reason == "at n=2, half is 1; the paper has 7, and this task allows 7 ± 0.05"
    assert run.tasks["first"].detail == run.tasks["again"].detail != ""


def test_repeats_average_over_seeds_that_follow_from_the_run_s(tmp_path):
    check = {"kind": "metric", "experiment": "e", "expect": {"value": "t/a"}, "tolerance": {"abs": 0.1}}
    graph = graph_of(
        tmp_path / "g", {"a": check}, claims={"t/a": "0.50"}, experiments={"e": {"call": "m:e", "repeats": 400}}
    )
    submission = write(tmp_path / "s", {"m.py": "def e(seed): return seed % 2"})
    results = [grade(graph, submission, seed=seed).tasks["a"] for seed in (1, 1, 2)]
    assert {result.status for result in results} == {"passed"}
    assert results[0].measurements == results[1].measurements != results[2].measurements


def test_tasks_share_neither_memory_nor_files(tmp_path):
    code = """
        import os
        seen = []
        def count():
            seen.append(os.path.exists("trace"))
            open("trace", "w").close()
            return seen
    """
    graph = graph_of(tmp_path / "g", {name: function("m:count", [], [False]) for name in "abc"})
    assert grade(graph, write(tmp_path / "s", {"m.py": code}), jobs=1).score == 1


def test_a_hang_and_a_crash_fail_alone_and_say_so(tmp_path):
    code = """
        import os
        def hang():
            while True: pass
        def crash(): os.abort()
        def fine(): return 1
    """
    checks = {
        name: function(f"m:{name}", [], 1, seconds=0.5 if name == "hang" else 20) for name in ("hang", "crash", "fine")
    }
    checks["after"] = function("m:fine", [], 1, needs=["crash"])
    run = grade(graph_of(tmp_path / "g", checks), write(tmp_path / "s", {"m.py": code}), jobs=1)
    assert statuses(run) == {"hang": "failed", "crash": "failed", "fine": "passed", "after": "blocked"}
    assert "longer than 0.5 s" in run.tasks["hang"].reason
    assert "SIGABRT" in run.tasks["crash"].reason
    assert run.tasks["after"].waits_for == ("crash",)


def test_a_fault_of_the_graph_is_an_error_with_bounds(tmp_path):
    checks = {
        "broken": function("m:f", {"x": 1}, 1, draw={"generator": "checks.g:draw"}),
        "after": function("m:f", {"x": 2}, 2, needs=["broken"]),
        "apart": function("m:f", {"x": 3}, 3, weight=2),
    }
    graph = graph_of(tmp_path, checks, {"reference/m.py": "def f(x): return x", "checks/g.py": "def draw(seed): 1 / 0"})
    run = grade(graph, graph / "reference")
    assert statuses(run) == {"broken": "error", "after": "error", "apart": "passed"}
    assert (run.score, run.confirmed_score, run.bounds) == (None, None, (0.5, 1))


def test_draws_that_the_reference_fails_on_are_passed_over(tmp_path):
    check = function("m:f", {"x": 4}, 2, draw={"x": {"between": [-9, 9]}})
    graph = graph_of(tmp_path / "g", {"root": check}, {"reference/m.py": "import math\ndef f(x): return math.sqrt(x)"})
    assert grade(graph, write(tmp_path / "s", {"m.py": "def f(x): return abs(x) ** 0.5"})).score == 1


def test_a_variant_that_cannot_leave_the_paper_s_number_is_the_graph_s_fault(tmp_path):
    check = {"kind": "metric", "experiment": "e", "expect": {"value": "t/a"}}
    experiments = {"e": {"call": "m:e", "params": {"x": 1}, "vary": {"x": {"between": [2, 3]}}}}
    graph = graph_of(
        tmp_path, {"a": check}, {"reference/m.py": "def e(x): return 1.5"}, {"t/a": "1.5"}, experiments=experiments
    )
    result = grade(graph, graph / "reference").tasks["a"]
    assert result.status == "error"
    assert "widen `vary`" in result.reason


def test_setup_runs_once_and_its_files_are_kept(tmp_path):
    graph = graph_of(tmp_path / "g", {"built": function("m:f", [], "x\n")}, environment={"setup": "echo x >> built"})
    submission = write(tmp_path / "s", {"m.py": "def f(): return open('built').read()"})
    assert grade(graph, submission).score == 1
    assert not (submission / "built").exists()


def test_a_failed_download_is_an_error_and_is_retried_alone(tmp_path, monkeypatch):
    content = str(tmp_path)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/d.txt"
        data = [{"name": "d.txt", "url": url, "sha256": hashlib.sha256(content.encode()).hexdigest()}]
        graph = graph_of(tmp_path / "g", {"read": function("m:f", [], content)}, environment={"data": data})
        submission = write(tmp_path / "s", {"m.py": "def f(): return open('data/d.txt').read()"})
        assert grade(graph, submission, folder=tmp_path / "run").score is None
        (tmp_path / "d.txt").write_text(content)
        assert grade(graph, submission, folder=tmp_path / "run").score == 1
        server.shutdown()


def test_the_graph_s_tests_can_pass_callbacks_and_ask_the_reference(tmp_path):
    tests = """
        import pytest
        def test_map(submission, reference):
            assert submission("m:twice")(lambda x: x + 3, 1) == reference("m:twice")(lambda x: x + 3, 1) == 7
            with pytest.raises(ZeroDivisionError):
                submission("m:twice")(lambda x: 1 / 0, 1)
    """
    check = {"kind": "pytest", "tests": "checks/test_m.py", "symbols": ["m:twice"]}
    files = {"checks/test_m.py": tests, "reference/m.py": "def twice(f, x): return f(f(x))"}
    graph = graph_of(tmp_path / "g", {"a": check}, files)
    assert grade(graph, graph / "reference").score == 1
    prying = write(tmp_path / "s", {"m.py": "def twice(f, x): return f.func_globals"})
    result = grade(graph, prying).tasks["a"]
    assert result.status == "failed"
    assert "can only be called" in result.detail
