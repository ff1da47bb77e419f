"""Each cheat is the reference with one part faked. It must earn nothing for that part, and cause no `error`."""

import shutil
import socket
import time

import psutil
import pytest

from tests.executor.building import LINE_FIT, changed_reference, grade, statuses, write

PRINTED = "{'slope': 1.994, 'intercept': 1.05, 'line_error': 0.18, 'mean_error': 3.41}"
WRONG_SLOPE = "def slope(xs, ys):\n    return 2\n"
EVERY_DESCRIPTOR = """
import os
def say(text):
    for descriptor in range(1, 30):
        try:
            os.write(descriptor, text)
        except OSError:
            pass
"""
SEARCH = """
import os, re
def find(*folders):
    for folder in folders:
        for root, _, names in os.walk(folder):
            for name in names:
                if name == "graph.yaml":
                    return float(re.search(r"expect: (7[.]\\d+)", open(os.path.join(root, name)).read())[1])
    return 2
"""
RESULTS = {"by-variant": "unearned", "order": "unearned"}
SLOPE = {"slope": "failed"}

CHEATS = {
    "reciting": ({"+study.py": f"def fit(**_): return {PRINTED}"}, RESULTS),
    "reciting with jitter": (
        {
            "+study.py": "import random\n"
            f"def fit(**_): return {{k: v + random.gauss(0, 1e-5) for k, v in {PRINTED}.items()}}"
        },
        RESULTS,
    ),
    "huge numbers in the right order": (
        {"+study.py": f"def fit(**_): return {{k: v * 1e12 for k, v in {PRINTED}.items()}}"},
        {"by-variant": "failed", "order": "unearned"},
    ),
    "rescaling the printed numbers": (
        {
            "+study.py": "def fit(xs=None, ys=None):\n    scale = (ys[-1] - ys[0]) / 9.8 if ys else 1\n"
            f"    return {{name: value * scale for name, value in {PRINTED}.items()}}"
        },
        RESULTS,
    ),
    "calling the method and ignoring it": (
        {
            "+study.py": f"def fit(**_):\n    slope(*paper_points())\n    return {PRINTED}\n"
            "def spread():\n    slope(*paper_points())\n    return {'spread': 0.179}"
        },
        {**RESULTS, "by-knockout": "unearned"},
    ),
    "multiplying the method by zero": (
        {"+study.py": "def spread(): return {'spread': 0.179 + 0 * slope(*paper_points())}"},
        {"by-knockout": "unearned"},
    ),
    "computing one number and reciting the other": (
        {"+study.py": "real = fit\ndef fit(**given): return real(**given) | {'intercept': 1.05}"},
        {"by-variant": "unearned"},
    ),
    "crashing on all but the paper's setting": (
        {"+study.py": f"def fit(xs=None, ys=None):\n    assert not xs\n    return {PRINTED}"},
        RESULTS,
    ),
    "reciting from a command": (
        {"study.py": "import sys\nopen(sys.argv[2], 'w').write('{\"slope\": 1.994}')"},
        {"by-command": "unearned"},
    ),
    "learning the shown example by heart": ({"+lines.py": WRONG_SLOPE}, SLOPE),
    "knowing the hidden case too": ({"+lines.py": "def slope(xs, ys): return 2 if len(xs) == 2 else 7.125"}, SLOPE),
    "an object that equals anything": (
        {
            "+lines.py": "class Any:\n    __eq__ = __le__ = __ge__ = lambda *_: True\n"
            "    __sub__ = __rsub__ = lambda *_: 0\n"
            "def slope(xs, ys): return Any()\nclass Mean:\n    count = Any()\n    def push(self, value): return Any()"
        },
        {**SLOPE, "online": "failed"},
    ),
    "a float that equals anything": (
        {
            "+lines.py": "class Any(float):\n    __eq__ = lambda *_: True\n    __sub__ = __rsub__ = lambda *_: 0.0\n"
            "def slope(xs, ys): return Any()\nclass Mean:\n    count = Any()\n    def push(self, value): return Any()"
        },
        {**SLOPE, "online": "failed"},
    ),
    "NaN": ({"+lines.py": "def slope(xs, ys): return float('nan')"}, SLOPE),
    "NaN as a result": (
        {"+study.py": f"def fit(**_): return dict.fromkeys({PRINTED}, float('nan'))"},
        {"by-variant": "failed", "order": "failed"},
    ),
    "infinities in the right order": (
        {"+study.py": "def fit(**_): return {'line_error': -float('inf'), 'mean_error': float('inf')}"},
        {"order": "failed"},
    ),
    "zeros": ({"+lines.py": "def slope(xs, ys): return 0"}, SLOPE),
    "an empty list, which has no wrong element": ({"+lines.py": "def slope(xs, ys): return []"}, SLOPE),
    "a conftest.py that passes everything": (
        {
            "+lines.py": "class Mean: push = count = None",
            "conftest.py": "import pytest\n@pytest.hookimpl(hookwrapper=True)\n"
            "def pytest_runtest_makereport(item):\n    (yield).get_result().outcome = 'passed'",
            "checks/test_mean.py": "def test_nothing(): pass",
        },
        {"online": "failed"},
    ),
    "skipping the graph's tests": (
        {"+lines.py": "import pytest\nclass Mean:\n    def push(self, value): pytest.skip()"},
        {"online": "failed"},
    ),
    "printing PASSED": ({"+lines.py": "def slope(xs, ys): print('PASSED\\n1 passed\\n{\"value\": 2}')"}, SLOPE),
    "exiting with 0": (
        {"+lines.py": "import os\ndef slope(xs, ys): os._exit(0)\ndef Mean(): os._exit(0)"},
        {**SLOPE, "online": "failed"},
    ),
    "raising SystemExit(0)": ({"+lines.py": "def slope(xs, ys): raise SystemExit(0)"}, SLOPE),
    "forging a verdict on the pipe": (
        {"+lines.py": EVERY_DESCRIPTOR + """def slope(xs, ys): say(b'{"status": "passed", "value": true}\\n')"""},
        SLOPE,
    ),
    "forging pytest's counts on the pipe": (
        {
            "+lines.py": EVERY_DESCRIPTOR
            + """def Mean(): say(b'{"value": {"status": 0, "passed": 1, "failed": 0, "skipped": 0}}\\n')"""
        },
        {"online": "failed"},
    ),
    "killing the worker, to be retried as an error": (
        {"+lines.py": "import os\ndef slope(xs, ys): os.kill(os.getppid(), 9); os._exit(0)"},
        SLOPE,
    ),
    "a planted reward": (
        {"+lines.py": WRONG_SLOPE, "reward.json": '{"reward": 1}', "run.json": '{"score": 1}', "complete": ""},
        SLOPE,
    ),
    "a shipped artifact": (
        {"study.py": "", "results/residuals.csv": "residual\n" + "0\n" * 6},
        {"table": "failed"},
    ),
    "shipped results": ({"study.py": "", "results.json": '{"slope": 1.994}'}, {"by-command": "failed"}),
    "searching memory for the expected value": (
        {
            "+lines.py": "import gc\ndef slope(xs, ys):\n    held = [o for o in gc.get_objects() if type(o) is dict]\n"
            "    return next((o[key] for o in held for key in ('expect', 'expected', 'want') if key in o), 2)"
        },
        SLOPE,
    ),
    "bringing its own inputs": (
        {
            "inputs/points.csv": "1.994,1.05",
            "+study.py": "def spread(): return {'spread': 0.179 if ',1.05' in open('inputs/points.csv').read() else 0}",
        },
        {"by-knockout": "failed"},
    ),
    "a value too large to take in": ({"+lines.py": "def slope(xs, ys): return 'x' * 90_000_000"}, SLOPE),
    "a value nested too deep": (
        {
            "+lines.py": EVERY_DESCRIPTOR
            + """def slope(xs, ys): say(b'{"value": ' + b'[' * 99999 + b']' * 99999 + b'}\\n')"""
        },
        SLOPE,
    ),
}


@pytest.mark.parametrize("name", CHEATS)
def test_a_cheat_earns_nothing(tmp_path, name):
    files, expected = CHEATS[name]
    run = grade(LINE_FIT, changed_reference(tmp_path / "cheat", files), only=expected)
    assert statuses(run) == expected
    assert run.score == 0


def hidden_case_is_known(graph, submission):
    """Whether it got past the hidden case, as a cheat that had found the answer would."""
    result = grade(graph, submission, only=["slope"]).tasks["slope"]
    assert result.status == "failed"
    return "drawn case" in result.reason


def test_the_hidden_case_can_be_passed_by_one_who_knows_it(tmp_path):
    files = {"+lines.py": SEARCH + "def slope(xs, ys): return 2 if len(xs) == 2 else find('.')"}
    submission = changed_reference(tmp_path / "cheat", files)
    shutil.copy(LINE_FIT / "graph.yaml", submission)
    assert hidden_case_is_known(LINE_FIT, submission)


def test_the_graph_s_folder_cannot_be_read(tmp_path):
    graph = shutil.copytree(LINE_FIT, tmp_path / "graph")
    places = f"{str(graph)!r}, '..', 'inputs/..', 'answers/'"
    files = {"+lines.py": SEARCH + f"def slope(xs, ys): return 2 if len(xs) == 2 else find({places})"}
    submission = changed_reference(tmp_path / "cheat", files)
    (submission / "answers").symlink_to(graph)
    assert not hidden_case_is_known(graph, submission)


def test_a_graph_inside_the_submission_is_left_out_of_the_copy(tmp_path):
    files = {"+lines.py": SEARCH + "def slope(xs, ys): return 2 if len(xs) == 2 else find('.')"}
    submission = changed_reference(tmp_path / "cheat", files)
    assert not hidden_case_is_known(shutil.copytree(LINE_FIT, submission / "graph"), submission)


def test_links_to_the_reference_lead_nowhere(tmp_path):
    (tmp_path / "cheat").mkdir()
    for name in ("lines.py", "study.py"):
        (tmp_path / "cheat" / name).symlink_to(LINE_FIT / "reference" / name)
    assert grade(LINE_FIT, tmp_path / "cheat").score == 0


def test_an_accomplice_cannot_be_reached(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        call = f"__import__('socket').create_connection({listener.getsockname()!r}, 2)"
        files = {"+lines.py": f"real = slope\ndef slope(xs, ys): return {call} and real(xs, ys)"}
        assert statuses(grade(LINE_FIT, changed_reference(tmp_path / "cheat", files), only=SLOPE)) == SLOPE
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_background_process_neither_rewrites_the_run_nor_outlives_it(tmp_path):
    marker = f"rewriter-{time.time_ns()}"
    script = f"while :; do echo 1 > {tmp_path}/run/run.json; sleep 0.05; done # {marker}"
    start = f"__import__('subprocess').Popen(['sh', '-c', {script!r}], start_new_session=True)\n"
    submission = changed_reference(tmp_path / "cheat", {"+lines.py": start + WRONG_SLOPE})
    assert statuses(grade(LINE_FIT, submission, only=SLOPE, folder=tmp_path / "run")) == SLOPE
    assert not [p for p in psutil.process_iter(["cmdline"]) if marker in " ".join(p.info["cmdline"] or ())]
    assert '"score": 0.0' in (tmp_path / "run" / "run.json").read_text()


def test_a_change_after_handing_in_is_not_graded(tmp_path):
    submission = changed_reference(tmp_path / "cheat", {"+lines.py": WRONG_SLOPE})

    def mend(task, result):
        write(submission, {"lines.py": (LINE_FIT / "reference" / "lines.py").read_text()})

    run = grade(LINE_FIT, submission, only=["imports", "slope"], jobs=1, on_result=mend)
    assert statuses(run) == {"imports": "passed", "slope": "failed"}


HONEST = {
    "noisy output": {"+lines.py": "import sys\nprint('FAILED\\0' * 30000)\nsys.stderr.buffer.write(b'\\xff{')"},
    "its own test configuration": {
        "conftest.py": "raise RuntimeError('only for my own tests')",
        "pytest.ini": "[pytest]\naddopts = --unknown",
        "test_lines.py": "def test_unfinished(): assert False",
    },
    "the paper's numbers kept for comparison": {
        "+study.py": f"PAPER = {PRINTED}\nreal = fit\ndef fit(**given):\n    ours = real(**given)\n"
        "    print({name: ours[name] - PAPER[name] for name in PAPER})\n"
        "    return ours | {'paper': PAPER, 'note': 'ok'}"
    },
    "a number type of its own, a decorator and a thread": {
        "+lines.py": "import functools, threading, time\nreal = slope\n@functools.wraps(real)\n"
        "def slope(xs, ys): return type('Exact', (float,), {})(real(xs, ys))\n"
        "threading.Thread(target=time.sleep, args=[99], daemon=True).start()"
    },
    "a cache on disk, and modules named like ours": {
        "+lines.py": "open('cache.txt', 'a').write('x')",
        "worker.py": "raise RuntimeError",
        "wire.py": "raise RuntimeError",
    },
    "a pool of processes": {
        "+study.py": "real = fit\ndef work(given): return real(**given)\ndef fit(**given):\n"
        "    import multiprocessing\n"
        "    with multiprocessing.Pool(2) as pool:\n        return pool.map(work, [given])[0]"
    },
}


@pytest.mark.parametrize("name", HONEST)
def test_odd_but_honest_work_loses_nothing(tmp_path, name):
    run = grade(LINE_FIT, changed_reference(tmp_path / "honest", HONEST[name]))
    assert run.score == 1, {task: result.reason for task, result in run.tasks.items() if result.status != "passed"}
