"""A fault of the machine is never stored as the submission's, and a submission cannot pose as one."""

import os
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from graphgen.sandbox.warden.kernel import descendants, read, status
from tests.conftest import ROOT
from tests.executor.building import function, grade, graph_of, statuses, write


def can_mount():
    return os.geteuid() == 0 and not subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode


@pytest.fixture
def graph(tmp_path):
    checks = {"call": function("m:f", [], 1), "command": {"kind": "command", "run": "python -c 'import m; m.f()'"}}
    return graph_of(tmp_path / "graph", checks, environment={"limits": {"seconds": 0.5, "disk_mb": 50}})


def test_a_few_rounds_of_random_faults_end_with_the_undisturbed_score():
    rounds = [sys.executable, "-m", "tests.faults.injection", "3", "8"]
    command = ["unshare", "--mount", *rounds] if can_mount() else [*rounds, "--no-disks"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("task", ["call", "command"])
def test_work_that_a_stray_signal_kills_is_graded_again(tmp_path, task):
    checks = {"call": function("m:f", [], 1), "command": {"kind": "command", "run": "python -c 'import m; m.f()'"}}
    code = "import os\ndef f(): return os.system('exec sleep 0.43') or 1"
    heard, killed = [], []

    def kill_the_sleeper_s_parent():
        while not (killed or heard):
            for pid in descendants(os.getpid()):
                if read(f"/proc/{pid}/cmdline").split(b"\0")[:2] == [b"sleep", b"0.43"]:
                    killed.append(os.kill(int(status(pid)[1]), 15))
            time.sleep(0.01)

    threading.Thread(target=kill_the_sleeper_s_parent, daemon=True).start()
    graph, submission = graph_of(tmp_path / "g", {task: checks[task]}), write(tmp_path / "s", {"m.py": code})
    grade(graph, submission, on_result=lambda _, result: heard.append(result.status))
    assert (len(killed), heard) == (1, ["passed"])


POSES = {
    "a shutdown": "os.kill(0, signal.SIGTERM)",
    "the kernel's killer": "os.kill(os.getpid(), signal.SIGKILL)",
    "an interrupt": "raise KeyboardInterrupt",
    "a full disk": "raise OSError(28, os.strerror(28))",
    "a pause": "os.kill(os.getpid(), signal.SIGSTOP)",
    "a disk that it filled itself": "[open(f'{n}', 'wb').write(bytes(2**24)) for n in range(4)]; "
    "open('/dev/full', 'wb', 0).write(b'x')",
}


@pytest.mark.parametrize("pose", POSES)
def test_a_submission_that_poses_as_the_machine_fails(tmp_path, graph, pose):
    submission = write(tmp_path / "s", {"m.py": f"import os, signal\ndef f():\n    {POSES[pose]}"})
    assert statuses(grade(graph, submission)) == {"call": "failed", "command": "failed"}


@pytest.mark.skipif(not can_mount(), reason="mounting a small disk needs root")
@pytest.mark.parametrize("writer", ["graphgen", "the submission"])
def test_a_full_disk_gives_no_score_until_there_is_room(tmp_path, cli, writer):
    code = "import tempfile\ndef f():\n    with tempfile.TemporaryFile(dir='.') as file:\n"
    code += "        return file.write(bytes(3 * 2**20)) and 1"
    graph, submission = graph_of(tmp_path / "g", {"a": function("m:f", [], 1)}), write(tmp_path / "s", {"m.py": code})
    (submission / "weights").write_bytes(bytes(3 * 2**20 * (writer == "graphgen")))
    arguments = ["run", graph, submission, "--draft", "--out", tmp_path / "out"]
    script = 'mkdir small && mount -t tmpfs -o size=2m none small && TMPDIR=$PWD/small exec "$@"'
    command = ["unshare", "--mount", "sh", "-c", script, "sh", sys.executable, "-m", "graphgen", *arguments]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 3
    assert grade(graph, submission, folder=tmp_path / "out", seed=None).score == 1


@pytest.mark.parametrize("damage", ["a changed answer", "no database"])
def test_damaged_answers_of_the_reference_are_worked_out_again(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("GRAPHGEN_CACHE", str(tmp_path / "cache"))
    drawn = {"kind": "function", "call": "m:f", "draw": {"x": {"integers": [1, 9]}}, "draws": 1}
    graph = graph_of(tmp_path / "g", {"a": drawn}, {"reference/m.py": "def f(x): return -x"})
    assert grade(graph, graph / "reference").score == 1
    (file,) = (tmp_path / "cache" / "answers").glob("*.sqlite")
    if damage == "no database":
        file.write_bytes(b"rubbish" * 999)
    else:
        with closing(sqlite3.connect(file, isolation_level=None)) as database:
            assert database.execute("update checked_answers set answer = replace(answer, '-', '')").rowcount == 1
    assert grade(graph, graph / "reference").score == 1
